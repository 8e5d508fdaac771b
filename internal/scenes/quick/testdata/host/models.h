// The item models that the scenes show.
#pragma once

#include <QAbstractTableModel>
#include <QStandardItemModel>

// Cells read "r3c1", under the headers "Head 0", "Head 1" and so on. With a batch, it gives its rows by fetchMore.
class Grid : public QAbstractTableModel {
    Q_OBJECT
    Q_PROPERTY(int rows MEMBER rows_ WRITE setRows)
    Q_PROPERTY(int columns MEMBER columns_)
    Q_PROPERTY(int batch MEMBER batch_)

public:
    void setRows(int rows) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : batch_ ? fetched_ : rows_;
    }
    int columnCount(const QModelIndex & = {}) const override { return columns_; }

    QVariant data(const QModelIndex &index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return edits_.value(index, QStringLiteral("r%1c%2").arg(index.row()).arg(index.column()));
    }

    bool setData(const QModelIndex &index, const QVariant &value, int) override {
        edits_[index] = value.toString();
        emit dataChanged(index, index);
        return true;
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int) const override {
        return QString(orientation == Qt::Horizontal ? "Head %1" : "Side %1").arg(section);
    }

    bool canFetchMore(const QModelIndex &) const override { return batch_ && fetched_ < rows_; }

    void fetchMore(const QModelIndex &) override {
        const int fetched = qMin(rows_, fetched_ + batch_);
        if (fetched == fetched_)
            return;
        beginInsertRows({}, fetched_, fetched - 1);
        fetched_ = fetched;
        endInsertRows();
    }

private:
    int rows_ = 0, columns_ = 1, batch_ = 0, fetched_ = 0;
    QHash<QModelIndex, QString> edits_;
};

// "Folder 0" to "Folder 99", each with "Notes", which holds "note 0.txt" and so on. A second column gives sizes.
class Files : public QStandardItemModel {
    Q_OBJECT
    Q_PROPERTY(int columns READ columnCount WRITE fill)

public:
    void fill(int columns) {
        const auto add = [columns](QStandardItem *parent, const QString &name, int size) {
            const QList<QStandardItem *> row{new QStandardItem(name), new QStandardItem(QString("%1 kB").arg(size))};
            parent->appendRow(row.mid(0, columns));
            return row.first();
        };
        for (int i = 0; i < 100; ++i)
            add(add(add(invisibleRootItem(), QString("Folder %1").arg(i), 0), "Notes", 0),
                QString("note %1.txt").arg(i), i);
        setHorizontalHeaderLabels(QStringList{"Name", "Size"}.mid(0, columns));
    }
};
