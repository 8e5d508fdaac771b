import QtQuick
import QtQuick.Controls.Fusion as Fusion

Fusion.ComboBox { Component.onCompleted: popup.popupType = Fusion.Popup.Window }
