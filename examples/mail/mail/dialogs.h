#pragma once

#include <QString>

#include <optional>

class QWidget;

struct Letter {
    QString address, subject, body;
};

// Each blocks until its dialog is closed, and returns nothing if that was cancelled.
std::optional<QString> askToSignIn(QWidget *parent);
std::optional<Letter> compose(QWidget *parent);
