// What only shows something: labels, tooltips, progress bars, LCD numbers and splash screens.
#include "widgets/base/widget.h"
#include "widgets/controls/link.h"

#include "core/model/text.h"

#include <QLCDNumber>
#include <QLabel>
#include <QProgressBar>
#include <QSplashScreen>

namespace qtpw::widgets {
namespace {

class LabelAdapter : public WidgetAdapter {
    Role role(const Element &e) const override {
        const auto *label = as<QLabel>(e);
        const bool picture = label->text().isEmpty() && (label->movie() || !label->pixmap(Qt::ReturnByValue).isNull());
        return picture ? Role::Image : Role::Text;
    }

    QString caption(const Element &e) const override {
        const auto *label = as<QLabel>(e);
        QString plain = withoutMarkup(label->text(), label->textFormat());
        if (label->buddy()) // only then has it a mnemonic
            plain = withoutMnemonic(plain);
        return plain;
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        // A label with links has a text control among its children.
        return e.object->children().isEmpty() || (eachLink(as(e), visit) && eachWidgetIn(as(e), walk, visit));
    }

    Element partAt(const Element &e, QPointF point) const override { return childAt(e, point); }
};

class ToolTipAdapter : public LabelAdapter {
    Role role(const Element &) const override { return Role::ToolTip; }
};

class ProgressBarAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::ProgressBar; }
    QVariant value(const Element &e) const override { return as<QProgressBar>(e)->value(); }
    QString caption(const Element &e) const override {
        const auto *bar = as<QProgressBar>(e);
        return bar->isTextVisible() ? bar->text() : QString();
    }
};

class LcdAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::Text; }
    QVariant value(const Element &e) const override { return as<QLCDNumber>(e)->value(); }
    QString caption(const Element &e) const override {
        const auto *lcd = as<QLCDNumber>(e);
        constexpr int bases[] = {16, 10, 8, 2}; // by QLCDNumber::Mode
        return lcd->mode() == QLCDNumber::Dec ? QString::number(lcd->value(), 'g', lcd->digitCount())
                                              : QString::number(lcd->intValue(), bases[lcd->mode()]);
    }
};

class SplashAdapter : public WidgetAdapter {
    QString caption(const Element &e) const override { return withoutMarkup(as<QSplashScreen>(e)->message()); }
};

const Kind labelKind(instance<LabelAdapter>, {"QLabel"});
const Kind toolTipKind(instance<ToolTipAdapter>, {"QTipLabel"});
const Kind progressBarKind(instance<ProgressBarAdapter>, {"QProgressBar"});
const Kind lcdKind(instance<LcdAdapter>, {"QLCDNumber"});
const Kind splashKind(instance<SplashAdapter>, {"QSplashScreen"});

} // namespace
} // namespace qtpw::widgets
