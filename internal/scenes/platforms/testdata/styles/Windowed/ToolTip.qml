import QtQuick.Controls.Fusion as Fusion

Fusion.ToolTip { popupType: Fusion.Popup.Window }
