#pragma once

#include <QtGlobal>

// Marks what the core offers to the widgets and Quick modules.
#if defined(QTPW_LINKED)
#define QTPW_API
#elif defined(QTPW_BUILDING_CORE)
#define QTPW_API Q_DECL_EXPORT
#else
#define QTPW_API Q_DECL_IMPORT
#endif
