import QtQuick.Controls.Fusion as Fusion

Fusion.Popup { popupType: Fusion.Popup.Window }
