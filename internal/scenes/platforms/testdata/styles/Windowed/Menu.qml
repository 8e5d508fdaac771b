import QtQuick.Controls.Fusion as Fusion

Fusion.Menu { popupType: Fusion.Popup.Window }
