import QtQuick 2.15
import Acme.Style 1.0

Rectangle {
    width: 40
    height: 20
    color: Colors.brand
}
