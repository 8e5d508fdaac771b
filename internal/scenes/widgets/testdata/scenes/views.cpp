#include "scene.h"

// Rows that cost nothing until they are read. With a batch, they come only as they are fetched.
class Numbers : public QAbstractTableModel {
public:
    Numbers(int total, int columns, int batch = 0)
        : total_(total), columns_(columns), batch_(batch), rows_(batch ? batch : total) {}

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex &) const override { return columns_; }
    bool canFetchMore(const QModelIndex &parent) const override { return !parent.isValid() && rows_ < total_; }

    QVariant data(const QModelIndex &index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return QString(QChar('a' + index.column())) + QString::number(index.row());
    }

    void fetchMore(const QModelIndex &) override {
        beginInsertRows({}, rows_, rows_ + batch_ - 1);
        rows_ += batch_;
        endInsertRows();
    }

private:
    int total_, columns_, batch_, rows_;
};

template <class View>
static View *viewOf(QAbstractItemModel *model, const char *id) {
    View *view = add(new View, id);
    view->setModel(model);
    QObject::connect(view, &View::clicked, [](const QModelIndex &index) { note(index.data().toString()); });
    return view;
}

static QList<QStandardItem *> rowOf(const QVariantList &values) {
    QList<QStandardItem *> items;
    for (const QVariant &value : values) {
        items.append(new QStandardItem);
        items.last()->setData(value, Qt::EditRole);
    }
    return items;
}

static Scene millionRows("million-rows", [] { viewOf<QTableView>(new Numbers(1000000, 2), "table"); });

static Scene longViews("long-views", [] {
    viewOf<QListView>(new Numbers(5000, 1), "list");
    viewOf<QTreeView>(new Numbers(5000, 1), "tree");
    viewOf<QListView>(new Numbers(5000, 1), "grid")->setViewMode(QListView::IconMode);
    viewOf<QTableView>(new Numbers(3, 26), "wide");
});

static Scene fetching("fetching", [] { viewOf<QListView>(new Numbers(1000, 1, 50), "list"); });

static Scene trees("trees", [] {
    const auto files = [](int columns) {
        auto *model = new QStandardItemModel;
        QStandardItem *parent = model->invisibleRootItem();
        for (const char *name : {"src", "core", "main.cpp"}) {
            const auto row = rowOf(QVariantList{name, int(strlen(name))}.mid(0, columns));
            parent->appendRow(row);
            parent = row[0];
        }
        model->appendRow(rowOf(QVariantList{"README", 6}.mid(0, columns)));
        model->setHorizontalHeaderLabels(QStringList{"Name", "Size"}.mid(0, columns));
        return model;
    };
    viewOf<QTreeView>(files(1), "names")->setAnimated(true);
    viewOf<QTreeView>(files(2), "details");
});

static Scene treeControls("tree-controls", [] {
    auto *tree = add(new QTreeWidget);
    tree->setHeaderLabels({"Task", "Priority", "Note"});
    for (const char *project : {"Home", "Work"}) {
        auto *parent = new QTreeWidgetItem(tree, {project});
        for (int i = 0; i < 40; ++i) {
            auto *task = new QTreeWidgetItem(parent, {QString("Task %1").arg(i)});
            task->setFlags(task->flags() | Qt::ItemIsEditable);
            task->setCheckState(0, Qt::Unchecked);
            auto *priority = new QComboBox;
            priority->addItems({"Low", "High"});
            tree->setItemWidget(task, 1, priority);
            tree->setItemWidget(task, 2, new QLineEdit);
        }
    }
});

// Each row has ten children.
class Endless : public QAbstractItemModel {
    QModelIndex index(int row, int column, const QModelIndex &parent) const override {
        const std::pair<quintptr, int> key{parent.internalId(), parent.row()};
        if (!ids_.contains(key)) {
            ids_.insert(key, parents_.size());
            parents_.append(parent);
        }
        return createIndex(row, column, ids_.value(key));
    }
    QModelIndex parent(const QModelIndex &index) const override { return parents_.value(index.internalId()); }
    int rowCount(const QModelIndex &) const override { return 10; }
    int columnCount(const QModelIndex &) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override {
        return role == Qt::DisplayRole ? QVariant(index.row()) : QVariant();
    }

    mutable QMap<std::pair<quintptr, int>, quintptr> ids_;
    mutable QVector<QModelIndex> parents_;
};

static Scene endless("endless", [] { viewOf<QTreeView>(new Endless, "tree"); });

static Scene arranged("arranged", [] {
    auto *people = new QStandardItemModel;
    people->setHorizontalHeaderLabels({"Name", "Secret", "Age"});
    for (const QVariantList &row : {QVariantList{"Cy", "x", 41}, {"Ada", "y", 36}, {"Hid", "z", 1}, {"Bo", "w", 1200}})
        people->appendRow(rowOf(row));
    auto *sorted = new QSortFilterProxyModel;
    sorted->setSourceModel(people);
    auto *table = viewOf<QTableView>(sorted, "people");
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->hideRow(2);
    table->setSortingEnabled(true);
    table->sortByColumn(0, Qt::AscendingOrder);
    table->hideColumn(1);
    table->horizontalHeader()->moveSection(2, 0);
});

// Takes only positive amounts.
class Orders : public QStandardItemModel {
    bool setData(const QModelIndex &index, const QVariant &value, int role) override {
        return (index.column() != 1 || value.toInt() > 0) && QStandardItemModel::setData(index, value, role);
    }
};

class PasswordDelegate : public QStyledItemDelegate {
    QString displayText(const QVariant &, const QLocale &) const override { return "***"; }
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override {
        auto *edit = new QLineEdit(parent);
        edit->setEchoMode(QLineEdit::Password);
        return edit;
    }
};

static Scene passwords("passwords", [] {
    auto *table = add(new QTableWidget(1, 1));
    table->setItemDelegate(new PasswordDelegate);
    QObject::connect(table, &QTableWidget::itemChanged,
                     [](QTableWidgetItem *item) { note(QString::number(item->text().size())); });
    table->setItem(0, 0, new QTableWidgetItem("swordfish"));
});

static Scene editing("editing", [] {
    auto *orders = new Orders;
    orders->setHorizontalHeaderLabels({"Item", "Amount", "Paid", "Code", "Gift", "Actions"});
    auto *table = add(new QTableView);
    table->setModel(orders);
    for (int i = 0; i < 60; ++i) {
        const QString name = QString("Order %1").arg(i);
        const auto row = rowOf({name, 1, "", "fixed", false, ""});
        row[2]->setCheckable(true);
        row[3]->setEditable(false);
        orders->appendRow(row);
        table->setIndexWidget(row[5]->index(), button("Ship", [=] { note("shipped " + name); }));
    }
    table->openPersistentEditor(orders->index(2, 1));
    auto *chores = add(new QListWidget);
    chores->addItems({"Wash", "Cook", "Shop"});
    chores->setSelectionMode(QAbstractItemView::ExtendedSelection);
    chores->item(1)->setCheckState(Qt::Unchecked);
});

// A second view lies over the first column, as in Qt's own example.
static Scene frozen("frozen", [] {
    auto *table = add(new QTableWidget(3, 60), "table");
    if (qEnvironmentVariableIsSet("PER_PIXEL"))
        table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    auto *column = new QTableView(table);
    column->setModel(table->model());
    column->setGeometry(0, 0, 2 * table->columnWidth(0) + 10, 2000);
    QObject::connect(table, &QTableWidget::cellClicked, [](int, int at) { note(QString("cell %1").arg(at)); });
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionClicked,
                     [](int at) { note(QString("header %1").arg(at)); });
});
