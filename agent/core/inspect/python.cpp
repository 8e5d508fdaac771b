// Runs Python in the interpreter that the app already has. Nothing is linked: its stable ABI is looked up by name.
#include "core/os/libraries.h"
#include "core/serve/task.h"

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

struct Python {
    void *library;

    template <class Result = void *, class... Args>
    Result call(const char *name, Args... args) const {
        return reinterpret_cast<Result (*)(Args...)>(os::symbolIn(library, name))(args...);
    }

    // Runs a script that finds `request` among its globals, and returns the bytes that it leaves in `reply`.
    QString run(const QByteArray &script, const QByteArray &request) const {
        constexpr int fileInput = 257;
        const int lock = call<int>("PyGILState_Ensure");
        void *globals = call("PyDict_New");
        void *text = call("PyUnicode_FromString", request.constData());
        call<int>("PyDict_SetItemString", globals, "request", text);
        call<int>("PyDict_SetItemString", globals, "__builtins__", call("PyEval_GetBuiltins"));
        void *code = call("Py_CompileString", script.constData(), "<qtpw>", fileInput);
        void *result = code ? call("PyEval_EvalCode", code, globals, globals) : nullptr;
        void *reply = result ? call("PyDict_GetItemString", globals, "reply") : nullptr;
        const QString answer = QString::fromUtf8(reply ? call<const char *>("PyBytes_AsString", reply) : "");
        call<void>("PyErr_Clear");
        for (void *object : {result, code, text, globals})
            call<void>("Py_DecRef", object);
        call<void>("PyGILState_Release", lock);
        return answer;
    }
};

// Args: a script and its request. Answers with the script's reply, or with nothing while it blocks in a dialog.
const Operation pythonOp("python", [](Task &task) {
    const Python python{runningPython()};
    if (!python.library)
        return Outcome::fail(QStringLiteral("no Python 3 interpreter runs in the app"));
    task.input.then([python, script = task.argument(0).toByteArray(), request = task.argument(1).toByteArray(), &task] {
        task.answer(python.run(script, request));
    });
    return Outcome::done();
});

} // namespace
} // namespace qtpw
