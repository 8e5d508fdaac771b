// What holds other widgets under a name: dialogs, group boxes, toolbars, status bars, docks and MDI children.
#include "widgets/base/widget.h"

#include "core/act/reach.h"
#include "core/model/text.h"

#include <QDockWidget>
#include <QGroupBox>
#include <QMdiSubWindow>
#include <QStatusBar>
#include <QStyleOption>

namespace qtpw::widgets {
namespace {

class DialogAdapter : public WidgetAdapter {
    // Apps also use one as a page or a dock's content, where nobody would call it a dialog.
    Role role(const Element &e) const override { return as(e)->isWindow() ? Role::Dialog : Role::None; }
};

class GroupBoxAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::Group; }

    QString text(const Element &e, Text which) const override {
        return which == Text::Title ? withoutMnemonic(as<QGroupBox>(e)->title()) : WidgetAdapter::text(e, which);
    }

    States states(const Element &e) const override {
        const auto *box = as<QGroupBox>(e);
        return WidgetAdapter::states(e) | when(box->isCheckable(), Checkable) | when(box->isChecked(), Checked);
    }

    QRectF aimedArea(const Element &e, Aim) const override {
        struct Opened : QGroupBox {
            using QGroupBox::initStyleOption;
        };
        const auto *box = as<QGroupBox>(e);
        if (!box->isCheckable())
            return area(e);
        QStyleOptionGroupBox option;
        (box->*&Opened::initStyleOption)(&option);
        return box->style()->subControlRect(QStyle::CC_GroupBox, &option, QStyle::SC_GroupBoxCheckBox, box);
    }
};

class StatusBarAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::Status; }
    QString caption(const Element &e) const override { return as<QStatusBar>(e)->currentMessage(); }
};

// A widget that has a title although it is no window.
template <Role kind>
class TitledAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return kind; }
    QString text(const Element &e, Text which) const override {
        return which == Text::Title ? shownTitle(as(e)) : WidgetAdapter::text(e, which);
    }
};

// A window inside a window, which draws its own title bar and is moved by it.
template <class Pane, Role kind>
class PaneAdapter : public TitledAdapter<kind> {
    QRectF aimedArea(const Element &e, Aim) const override {
        const auto *pane = as<Pane>(e);
        const int titleHeight = pane->widget() && pane->widget()->isVisible() ? pane->widget()->y() : 0;
        return titleHeight > 8 ? QRect(0, 0, pane->width(), titleHeight) : pane->rect();
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        if (as(e)->isWindow() || (task.op != "close" && task.op != "resize"))
            return std::nullopt;
        if (const Outcome ready = usable(e, task); !ready.ok())
            return ready;
        const auto *dock = qobject_cast<QDockWidget *>(e.object);
        if (dock && task.op == "resize")
            return Outcome::fail(QStringLiteral("a dock takes its size from its window until it floats"));
        if (dock && !(dock->features() & QDockWidget::DockWidgetClosable))
            return Outcome::fail(QStringLiteral("it has no close button"));
        task.input.then([pane = QPointer<QWidget>(as(e)), &task] {
            if (pane && task.op == "close")
                pane->close();
            else if (pane)
                pane->resize(task.argument(0).toInt(), task.argument(1).toInt());
        });
        return Outcome::done();
    }
};

const Kind dialogKind(instance<DialogAdapter>, {"QDialog"});
const Kind buttonBoxKind(instance<WidgetAdapter>, {"QDialogButtonBox"});
const Kind groupBoxKind(instance<GroupBoxAdapter>, {"QGroupBox"});
const Kind statusBarKind(instance<StatusBarAdapter>, {"QStatusBar"});
const Kind toolBarKind(instance<TitledAdapter<Role::ToolBar>>, {"QToolBar"});
const Kind dockKind(instance<PaneAdapter<QDockWidget, Role::Group>>, {"QDockWidget"});
const Kind subWindowKind(instance<PaneAdapter<QMdiSubWindow, Role::Window>>, {"QMdiSubWindow"});

} // namespace
} // namespace qtpw::widgets
