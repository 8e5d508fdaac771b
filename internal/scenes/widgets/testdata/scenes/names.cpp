#include "scene.h"

class Gauge : public QWidget {
    Q_OBJECT
};

class GaugeFace : public QAccessibleWidget {
public:
    explicit GaugeFace(QWidget *gauge) : QAccessibleWidget(gauge, QAccessible::ProgressBar) {}
    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? "Fuel" : which == QAccessible::Value ? "half" : "";
    }
};

class Swatch : public QWidget {
    void mousePressEvent(QMouseEvent *) override { note("swatch"); }
};

static Scene names("names", [] {
    mainWindow()->setWindowTitle("notes.txt[*]");
    add(button("&Yes", [] { mainWindow()->setWindowModified(true); }));
    for (const char *text : {"Fish && Chips", "Open…", "Close...", "...", "Save", "Save As…"})
        add(button(text));
    add(new QLabel("<b>Total:</b> 3"));
    add(new QLabel(QString("10") + QChar(0xa0) + "kg"));
    add(new QLabel("R&D"));

    QAccessible::installFactory([](const QString &type, QObject *object) -> QAccessibleInterface * {
        return type == "Gauge" ? new GaugeFace(static_cast<QWidget *>(object)) : nullptr;
    });
    add(new Gauge)->setMinimumHeight(20);
    Swatch *swatch = add(new Swatch);
    swatch->setMinimumHeight(20);
    swatch->setAccessibleName("Ink colour");

    QPushButton *iconOnly = add(button("", [] { note("printed"); }));
    iconOnly->setIcon(plainIcon());
    iconOnly->setToolTip("Print");
});

static Scene labels("labels", [] {
    const auto field = [](const char *id) {
        auto *edit = new QLineEdit;
        edit->setObjectName(id);
        return edit;
    };
    auto *form = new QFormLayout(add(new QWidget));
    form->addRow(new QLabel("Form row:"), field("form"));
    auto *path = new QHBoxLayout;
    path->addWidget(field("path"));
    path->addWidget(button("Browse"));
    form->addRow("Path:", path);

    auto *grid = new QGridLayout(add(new QWidget));
    grid->addWidget(field("beside"), 0, 1);
    grid->addWidget(new QLabel("Beside"), 0, 0);
    add(new QLabel("Above"))->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    add(new QLineEdit, "above");

    QLineEdit *distant = add(new QLineEdit, "buddy");
    add(new QLabel("&Buddy:"))->setBuddy(distant);
});

static Scene readingOrder("reading-order", [] {
    auto *grid = new QGridLayout(add(new QWidget, "grid"));
    grid->addWidget(button("D"), 1, 2);
    grid->addWidget(button("B"), 0, 2);
    grid->addWidget(button("C"), 1, 1);
    grid->addWidget(button("A"), 0, 1);
    QPushButton *side = button("Side");
    side->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    grid->addWidget(side, 0, 0, 2, 1);
});

static Scene links("links", [] {
    auto *label = add(new QLabel("Read the <a href='terms'>terms of <b>use</b></a> or <a href='help'>get help</a>."));
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumHeight(120);
    QObject::connect(label, &QLabel::linkActivated, note);
    add(new QLabel("<a href='https://example.com/'>Home page</a>"))->setOpenExternalLinks(true);

    auto *browser = add(new QTextBrowser);
    browser->setOpenLinks(false);
    browser->setHtml(QString("<p>filler</p>").repeated(200) + "<p>See the <a href='index'>index</a></p>");
    QObject::connect(browser, &QTextBrowser::anchorClicked, [](const QUrl &url) { note(url.toString()); });
});

#include "names.moc"
