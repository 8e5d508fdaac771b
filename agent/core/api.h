#pragma once

#include <QtGlobal>

// Marks what the core offers to the widgets and Quick modules.
#ifdef QTPW_BUILDING_CORE
#define QTPW_API Q_DECL_EXPORT
#else
#define QTPW_API Q_DECL_IMPORT
#endif
