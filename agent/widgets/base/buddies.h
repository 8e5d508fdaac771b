// The labels that an app tied to its fields, as buddies or in a form's rows.
#pragma once

#include <QString>

class QWidget;

namespace qtpw::widgets {

QString tiedLabel(const QWidget *field);
// Drops what tiedLabel has learned; the app may have changed it.
void forgetTiedLabels();

} // namespace qtpw::widgets
