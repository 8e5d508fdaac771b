set(screens Forecast.qml Units.qml) # Units is a singleton
list(APPEND screens controls/Degrees.qml)
set_source_files_properties(Units.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
qt_add_qml_module(${PROJECT_NAME}
    URI Weather
    VERSION 1.0
    QML_FILES ${screens}
)
