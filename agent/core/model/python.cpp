#include "core/model/python.h"

#include "core/os/libraries.h"

#include <cmath>
#include <memory>

namespace qtpw {
namespace {

// The program or library whose interpreter runs. An app that embeds one need not make its symbols global.
void *runningPython() {
    for (void *library : os::loadedLibraries()) {
        const auto initialized = reinterpret_cast<int (*)()>(os::symbolIn(library, "Py_IsInitialized"));
        if (initialized && os::symbolIn(library, "PyUnicode_AsUTF8String") && initialized())
            return library;
    }
    return nullptr;
}

// Holds the interpreter's lock while it lives.
class Interpreter {
public:
    explicit Interpreter(void *library) : library_(library), lock_(call<int>("PyGILState_Ensure")) {}
    ~Interpreter() { call<void>("PyGILState_Release", lock_); }

    std::optional<QVariant> run(const QByteArray &script, const QMap<QByteArray, QString> &given) const {
        constexpr int fileInput = 257;
        const Object globals = make("PyDict_New");
        for (auto entry = given.begin(); entry != given.end(); ++entry) {
            const QByteArray bytes = entry->toUtf8();
            const Object text = make("PyUnicode_FromStringAndSize", bytes.constData(), qptrdiff(bytes.size()));
            call<int>("PyDict_SetItemString", globals.get(), entry.key().constData(), text.get());
        }
        call<int>("PyDict_SetItemString", globals.get(), "__builtins__", call<void *>("PyEval_GetBuiltins"));
        const Object code = make("Py_CompileString", script.constData(), "<qtpw>", fileInput);
        if (!code || !make("PyEval_EvalCode", code.get(), globals.get(), globals.get()))
            return QVariant(QString());
        return plain(call<void *>("PyDict_GetItemString", globals.get(), "reply"));
    }

    // None, bools, numbers, strings and their containers become Qt's own, and anything else its repr.
    std::optional<QVariant> plain(void *value, int depth = 0) const {
        constexpr int deepest = 60;
        if (depth > deepest)
            return std::nullopt;
        if (!value || value == symbol("_Py_NoneStruct"))
            return QVariant();
        if (is(value, "PyBool_Type"))
            return call<int>("PyObject_IsTrue", value) == 1;
        if (is(value, "PyUnicode_Type"))
            return text("PyObject_Str", value);
        if (const QVariant number = numberIn(value); number.isValid())
            return number;
        for (const char *type : {"PyList_Type", "PyTuple_Type", "PySet_Type", "PyFrozenSet_Type", "PyRange_Type"}) {
            if (is(value, type))
                return list(value, depth);
        }
        return is(value, "_collections_abc", "Mapping") ? map(value, depth) : QVariant(text("PyObject_Repr", value));
    }

private:
    using Object = std::unique_ptr<void, void (*)(void *)>;

    void *symbol(const char *name) const { return os::symbolIn(library_, name); }

    template <class Result, class... Args>
    Result call(const char *name, Args... args) const {
        return reinterpret_cast<Result (*)(Args...)>(symbol(name))(args...);
    }

    // Calls a function that returns a new reference, or null with an exception, which is dropped.
    template <class... Args>
    Object make(const char *name, Args... args) const {
        Object made(call<void *>(name, args...), reinterpret_cast<void (*)(void *)>(symbol("Py_DecRef")));
        call<void>("PyErr_Clear");
        return made;
    }

    bool is(void *value, const char *type) const { return call<int>("PyObject_IsInstance", value, symbol(type)) == 1; }

    // Nothing is imported: a class has no instances while its module is not loaded.
    bool is(void *value, const char *moduleName, const char *typeName) const {
        void *module = call<void *>("PyDict_GetItemString", call<void *>("PyImport_GetModuleDict"), moduleName);
        const Object type = module ? make("PyObject_GetAttrString", module, typeName) : Object(nullptr, nullptr);
        return type && call<int>("PyObject_IsInstance", value, type.get()) == 1;
    }

    QString text(const char *conversion, void *value) const {
        const Object string = make(conversion, value);
        const Object bytes =
            string ? make("PyUnicode_AsEncodedString", string.get(), "utf-8", "replace") : Object(nullptr, nullptr);
        return bytes ? QString::fromUtf8(call<const char *>("PyBytes_AsString", bytes.get()),
                                         int(call<qptrdiff>("PyBytes_Size", bytes.get())))
                     : QStringLiteral("<unprintable>");
    }

    QVariant numberIn(void *value) const {
        const bool whole = is(value, "PyLong_Type") || is(value, "numbers", "Integral");
        if (!whole && !is(value, "PyFloat_Type") && !is(value, "numbers", "Real"))
            return {};
        int overflow = 0;
        if (const Object integer = whole ? make("PyNumber_Long", value) : Object(nullptr, nullptr)) {
            if (const auto number = call<qlonglong>("PyLong_AsLongLongAndOverflow", integer.get(), &overflow);
                !overflow)
                return number;
        }
        const Object real = make("PyNumber_Float", value);
        const double number = real ? call<double>("PyFloat_AsDouble", real.get()) : NAN;
        return std::isfinite(number) ? QVariant(number) : QVariant();
    }

    std::optional<QVariant> list(void *value, int depth) const {
        QVariantList items;
        const Object iterator = make("PyObject_GetIter", value);
        while (const Object item = iterator ? make("PyIter_Next", iterator.get()) : Object(nullptr, nullptr)) {
            const std::optional<QVariant> inner = plain(item.get(), depth + 1);
            if (!inner)
                return std::nullopt;
            items.append(*inner);
        }
        return QVariant(items);
    }

    std::optional<QVariant> map(void *value, int depth) const {
        QVariantMap items;
        const Object iterator = make("PyObject_GetIter", value);
        while (const Object key = iterator ? make("PyIter_Next", iterator.get()) : Object(nullptr, nullptr)) {
            const std::optional<QVariant> inner = plain(make("PyObject_GetItem", value, key.get()).get(), depth + 1);
            if (!inner)
                return std::nullopt;
            items.insert(text("PyObject_Str", key.get()), *inner);
        }
        return QVariant(items);
    }

    void *const library_;
    const int lock_;
};

} // namespace

bool pythonRuns() {
    return runningPython() != nullptr;
}

std::optional<QVariant> runPython(const QByteArray &script, const QMap<QByteArray, QString> &globals) {
    return Interpreter(runningPython()).run(script, globals);
}

std::optional<QVariant> unwrapPython(const QVariant &value) {
    // Each of the two is one pointer, to the object.
    const bool wraps =
        qstrcmp(value.typeName(), "PySide::PyObjectWrapper") == 0 || qstrcmp(value.typeName(), "PyQt_PyObject") == 0;
    void *library = wraps && QMetaType(value.userType()).sizeOf() == sizeof(void *) ? runningPython() : nullptr;
    return library ? Interpreter(library).plain(*static_cast<void *const *>(value.constData())) : std::nullopt;
}

} // namespace qtpw
