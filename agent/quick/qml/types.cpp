#include "quick/qml/types.h"

#include <QHash>
#include <QMetaProperty>

#include <cstring>
#include <deque>

namespace qtpw::quick {
namespace {

struct KnownClass {
    const char *name;
    Kind kind;
    Role role = Role::None;
};

// An object is what the nearest of its base classes in this list is.
constexpr KnownClass knownClasses[] = {
    {"QQuickItem", Kind::Item},
    {"QQuickRectangle", Kind::Rectangle},
    {"QQuickText", Kind::Text, Role::Text},
    {"QQuickPlaceholderText", Kind::Placeholder},
    {"QQuickIconLabel", Kind::IconLabel},
    {"QQuickTextInput", Kind::Field, Role::TextBox},
    {"QQuickTextEdit", Kind::Field, Role::TextBox},
    {"QQuickImage", Kind::Item, Role::Image},
    {"QQuickMouseArea", Kind::MouseArea},
    {"QQuickContentItem", Kind::ContentItem},
    {"QQuickOverlay", Kind::Overlay},
    {"QQuickPopupItem", Kind::PopupItem},
    {"QQuickPage", Kind::Page},
    {"QQuickGroupBox", Kind::GroupBox, Role::Group},
    {"QQuickToolBar", Kind::Item, Role::ToolBar},
    {"QQuickComboBox", Kind::ComboBox, Role::ComboBox},
    {"QQuickSearchField", Kind::ComboBox, Role::ComboBox},
    {"QQuickSpinBox", Kind::SpinBox, Role::SpinButton},
    {"QQuickDoubleSpinBox", Kind::SpinBox, Role::SpinButton},
    {"QQuickTumbler", Kind::Tumbler, Role::SpinButton},
    {"QQuickSlider", Kind::Slider, Role::Slider},
    {"QQuickRangeSlider", Kind::RangeSlider, Role::Slider},
    {"QQuickDial", Kind::Dial, Role::Slider},
    {"QQuickProgressBar", Kind::ProgressBar, Role::ProgressBar},
    {"QQuickBusyIndicator", Kind::BusyIndicator, Role::ProgressBar},
    {"QQuickStackView", Kind::StackView},
    {"QQuickAbstractButton", Kind::Button, Role::Button},
    {"QQuickCheckBox", Kind::Button, Role::CheckBox},
    {"QQuickRadioButton", Kind::Button, Role::Radio},
    {"QQuickSwitch", Kind::Button, Role::Switch},
    {"QQuickItemDelegate", Kind::Delegate, Role::Button},
    {"QQuickCheckDelegate", Kind::Delegate, Role::CheckBox},
    {"QQuickRadioDelegate", Kind::Delegate, Role::Radio},
    {"QQuickSwitchDelegate", Kind::Delegate, Role::Switch},
    {"QQuickMenuItem", Kind::MenuItem, Role::MenuItem},
    {"QQuickMenuBarItem", Kind::MenuBarItem, Role::MenuItem},
    {"QQuickTabButton", Kind::TabButton, Role::Tab},
    {"QQuickContainer", Kind::Container},
    {"QQuickTabBar", Kind::Container, Role::TabList},
    {"QQuickMenuBar", Kind::MenuBar, Role::MenuBar},
    {"QQuickSwipeView", Kind::SwipeView},
    {"QQuickFlickable", Kind::Flickable},
    {"QQuickItemView", Kind::ItemView, Role::List},
    {"QQuickTableView", Kind::TableView, Role::Table},
    {"QQuickTreeView", Kind::TreeView, Role::Tree},
    {"QQuickHorizontalHeaderView", Kind::HorizontalHeader},
    {"QQuickVerticalHeaderView", Kind::VerticalHeader},
    {"QQuickPopup", Kind::Popup, Role::Dialog},
    {"QQuickDialog", Kind::Dialog, Role::Dialog},
    {"QQuickMenu", Kind::Menu, Role::Menu},
    {"QQuickToolTip", Kind::ToolTip, Role::ToolTip},
    {"QQuickWindowContainer", Kind::WindowContainer},
    {"QQuickPopupWindow", Kind::PopupWindow},
    {"QQuickAccessibleAttached", Kind::Accessible},
    {"QQuickToolTipAttached", Kind::ToolTipAttached},
    {"QQuickTapHandler", Kind::TapHandler},
    {"QQuickPointerHandler", Kind::Handler},
    {"QQuickAnimator", Kind::Animator},
    {"QQuickAbstractAnimation", Kind::Animation},
    {"QQuickTransition", Kind::Animation},
    {"QQuickBehavior", Kind::Animation},
};

Type classify(const QMetaObject *meta) {
    Type type;
    type.className = meta->className();
    for (const QMetaObject *base = meta; base && type.kind == Kind::Other; base = base->superClass()) {
        for (const KnownClass &known : knownClasses) {
            if (std::strcmp(known.name, base->className()) != 0)
                continue;
            type.kind = known.kind;
            type.role = known.role;
            type.text = base->indexOfProperty("text");
            type.textFormat = base->indexOfProperty("textFormat");
            type.contentItem = base->indexOfProperty("contentItem");
        }
    }
    return type;
}

// The classes that QML derives come and go, and Qt 5 copies their meta-objects for each instance.
const QMetaObject *cppClassOf(const QObject *object) {
    const QMetaObject *meta = object->metaObject();
    while (std::strstr(meta->className(), "_QML"))
        meta = meta->superClass();
    return meta;
}

Type::Property lookUp(const QMetaObject *meta, const char *name) {
    const int index = meta->indexOfProperty(name);
    const QMetaProperty property = meta->property(index);
    // A ListModel's rows and other open classes share one name between different sets of properties.
    if (index < 0 || !std::strstr(property.enclosingMetaObject()->className(), "QQuick"))
        return {index, 0};
    const int type = property.userType();
    const bool isObject = QMetaType(type).flags() & QMetaType::PointerToQObject;
    return {index, property.isEnumType() ? QMetaType::Int : isObject ? QMetaType::QObjectStar : type};
}

// Qt looks a name up through all the base classes at each read, which costs ten times the read itself.
template <class T>
T readAs(const QObject *object, const char *name) {
    if (!object)
        return {};
    auto &known = typeOf(object).properties;
    auto property = std::find_if(known.begin(), known.end(), [&](const auto &p) { return p.first == name; });
    if (property == known.end())
        property = known.insert(property, {name, lookUp(cppClassOf(object), name)});
    const auto [index, type] = property->second;
    return type == qMetaTypeId<T>() ? readAt<T>(object, index) : object->property(name).value<T>();
}

} // namespace

const Type &typeOf(const QObject *object) {
    const QMetaObject *meta = cppClassOf(object);
    const char *name = meta->className();
    static std::deque<Type> types;
    static QHash<const void *, const Type *> byName;
    const Type *&type = byName[name];
    if (!type || std::strcmp(type->className.constData(), name) != 0)
        type = &types.emplace_back(classify(meta));
    return *type;
}

QVariant read(const QObject *object, const char *name) {
    return object ? object->property(name) : QVariant();
}

bool flag(const QObject *object, const char *name) {
    return readAs<bool>(object, name);
}

int integer(const QObject *object, const char *name) {
    return readAs<int>(object, name);
}

qreal number(const QObject *object, const char *name) {
    return readAs<qreal>(object, name);
}

QString string(const QObject *object, const char *name) {
    return readAs<QString>(object, name);
}

QObject *objectIn(const QObject *object, const char *name) {
    return readAs<QObject *>(object, name);
}

QQuickItem *itemIn(const QObject *object, const char *name) {
    return qobject_cast<QQuickItem *>(objectIn(object, name));
}

QQuickItem *contentOf(const QQuickItem *item) {
    return item ? readAt<QQuickItem *>(item, typeOf(item).contentItem) : nullptr;
}

QQuickItem *itemFrom(QObject *object, const char *method, int index) {
    QQuickItem *item = nullptr;
    QMetaObject::invokeMethod(object, method, Qt::DirectConnection, Q_RETURN_ARG(QQuickItem *, item),
                              Q_ARG(int, index));
    return item;
}

QObject *attached(const QObject *object, Kind kind) {
    for (QObject *child : object->children()) {
        if (kindOf(child) == kind)
            return child;
    }
    return nullptr;
}

} // namespace qtpw::quick
