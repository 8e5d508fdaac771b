import QtQuick.Controls.Fusion as Fusion

Fusion.Dialog { popupType: Fusion.Popup.Window }
