#include "scene.h"

static Scene fields("fields", [] {
    add(new QLineEdit("old"), "line")->setMaxLength(1 << 20);
    add(new QPlainTextEdit("old"), "plain");
    add(new QTextEdit("old"), "rich");
    add(new QLineEdit, "digits")->setValidator(new QIntValidator(0, 9999));
    add(new QLineEdit, "masked")->setInputMask("99-99");
    add(new QLineEdit, "short")->setMaxLength(3);
    add(new QLineEdit("fixed"), "readOnly")->setReadOnly(true);
    add(new QLineEdit, "password")->setEchoMode(QLineEdit::Password);
});

static Scene choices("choices", [] {
    const auto noteChoices = [](QComboBox *box) {
        QObject::connect(box, &QComboBox::textActivated, note);
        return box;
    };
    QComboBox *entries = noteChoices(add(new QComboBox, "entries"));
    for (int i = 0; i < 500; ++i)
        entries->addItem(QString("Entry %1").arg(i));

    QComboBox *city = noteChoices(add(new QComboBox, "city"));
    city->setEditable(true);
    city->addItems({"Oslo", "Lima", "Pune"});
    city->insertSeparator(1);
    static_cast<QStandardItemModel *>(city->model())->item(3)->setEnabled(false);

    auto *completer = new QCompleter(QStringList{"apple", "apricot", "banana"}, mainWindow());
    add(new QLineEdit, "fruit")->setCompleter(completer);
    QObject::connect(completer, qOverload<const QString &>(&QCompleter::activated), note);
    add(button("Done"));
});

static Scene values("values", [] {
    auto *form = new QFormLayout(add(new QWidget));
    const auto slider = [=](const char *name, QAbstractSlider *made, int maximum) {
        made->setMaximum(maximum);
        form->addRow(name, made);
        return made;
    };
    slider("Volume", new QSlider(Qt::Horizontal), 100);
    slider("Position", new QSlider(Qt::Horizontal), 1000000);
    slider("Height", new QSlider(Qt::Vertical), 1000)->setInvertedControls(true);
    slider("Coarse", new QSlider(Qt::Horizontal), 10000)->setSingleStep(10);
    slider("Offset", new QScrollBar(Qt::Horizontal), 5000);
    slider("Angle", new QDial, 359);

    auto *width = new QSpinBox;
    width->setRange(-50, 5000);
    width->setPrefix("w ");
    width->setSuffix(" px");
    form->addRow("Width", width);
    auto *price = new QDoubleSpinBox;
    price->setLocale(QLocale::German);
    price->setKeyboardTracking(false);
    form->addRow("Price", price);
    auto *due = new QDateEdit;
    due->setDisplayFormat("d MMM yyyy");
    due->setCalendarPopup(true);
    form->addRow("Due", due);
    auto *start = new QDateTimeEdit;
    start->setDisplayFormat("yyyy-MM-dd HH:mm");
    form->addRow("Start", start);
    auto *alarm = new QTimeEdit;
    alarm->setDisplayFormat("h:mm AP");
    form->addRow("Alarm", alarm);
    auto *progress = new QProgressBar;
    progress->setValue(40);
    form->addRow("Progress", progress);
    add(new QLCDNumber, "lcd")->display(2.5);
});
