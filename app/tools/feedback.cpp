#include "tools/feedback.h"

#include "edits/numbers.h"

namespace carom::editor {

QString measureOf(const Segment& segment) {
    const Vec2 along = segment.to - segment.from;
    return QObject::tr("%1 at %2°").arg(formatted(length(along)), formatted(angleOf(along), 1));
}

} // namespace carom::editor
