#include "window/start/start_page.h"

#include "formats/picture/picture.h"
#include "looks/icons.h"

#include <QDir>
#include <QHBoxLayout>
#include <QPushButton>

namespace carom::editor {
namespace {

/// Three rows of four fit a window of 1280 by 720.
constexpr QSize examplePictureSize(224, 132);

QLabel* startHeading(const QString& text) {
    QLabel* label = boldLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    label->setFont(font);
    return label;
}

/// One click or Enter chooses a row, as it would a link.
void makeLinkList(QListWidget& list, const QString& name,
                  const std::function<void(const QListWidgetItem&)>& choose) {
    list.setAccessibleName(name);
    list.setFrameShape(QFrame::NoFrame);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.viewport()->setAutoFillBackground(false);
    list.viewport()->setCursor(Qt::PointingHandCursor);
    // Some styles send both signals for one click, by when the page has gone.
    const auto once = [&list, choose](const QListWidgetItem* item) {
        if (list.isVisible())
            choose(*item);
    };
    QObject::connect(&list, &QListWidget::itemClicked, &list, once);
    QObject::connect(&list, &QListWidget::itemActivated, &list, once);
}

} // namespace

StartPage::StartPage(Commands& commands, LevelFiles& files)
    : files_(files), recentHeading_(startHeading(tr("Recent files"))) {
    makeLinkList(*examples_, tr("Examples"), [this](const QListWidgetItem& item) {
        files_.openExample(examples()[examples_->row(&item)]);
    });
    examples_->setViewMode(QListView::IconMode);
    examples_->setMovement(QListView::Static);
    examples_->setResizeMode(QListView::Adjust);
    examples_->setIconSize(examplePictureSize);
    examples_->setGridSize(examplePictureSize + QSize(14, fontMetrics().height() + 20));
    makeLinkList(*recent_, tr("Recent files"),
                 [this](const QListWidgetItem& item) { files_.open(item.data(Qt::UserRole).toString()); });
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setSpacing(2);
    recent_->setFixedWidth(220);
    setFocusProxy(examples_);

    auto* left = new QVBoxLayout;
    left->addWidget(startHeading(tr("New level")));
    left->addLayout(makeNewLevelButtons(commands));
    left->addSpacing(12);
    left->addWidget(recentHeading_);
    left->addWidget(recent_, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(startHeading(tr("Examples")));
    right->addWidget(examples_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 16, 8, 8);
    layout->setSpacing(20);
    left->setSpacing(6);
    right->setSpacing(6);
    layout->addLayout(left);
    layout->addLayout(right, 1);
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (examples_->count() == 0)
        listExamples();
    examples_->clearSelection();
    listRecentFiles();
}

QLayout* StartPage::makeNewLevelButtons(Commands& commands) {
    auto* buttons = new QVBoxLayout;
    const auto add = [&](const QString& id, const QString& text) {
        QAction* action = commands.action(id);
        auto* button = new QPushButton(action->icon(), text);
        button->setStyleSheet("text-align: left; padding: 6px 10px");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    };
    add("new", tr("Just Walls"));
    for (const GameKind& kind : gameKinds())
        add(kind.id, kind.title);
    buttons->addSpacing(12);
    add("open", tr("Open or Import…"));
    return buttons;
}

void StartPage::listExamples() {
    for (const Example& example : examples()) {
        auto* item = new QListWidgetItem(example.title, examples_);
        item->setToolTip(plainToolTip(example.tip));
        if (const Result<Imported> read = readLevelFile(example.path, {}))
            item->setIcon(QPixmap::fromImage(tileOf(read->level, examplePictureSize * devicePixelRatioF())));
    }
}

void StartPage::listRecentFiles() {
    recent_->clear();
    const QStringList paths = files_.recent();
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(iconNamed("open"), fileNameAmong(path, paths), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    recentHeading_->setVisible(recent_->count() > 0);
}

} // namespace carom::editor
