#pragma once

class QWidget;

namespace carom::editor {

/// Opens the pages of docs/, which are built into the program, in a window of their own.
void showManual(QWidget& parent);

} // namespace carom::editor
