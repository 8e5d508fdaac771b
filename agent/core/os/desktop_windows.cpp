// Qt asks Windows for the user's folders and keeps QSettings in the registry, and no variable leads either elsewhere.
// So QtCore's own imports of those functions are replaced. Any other code in the app still gets the real ones.
#include "core/os/image_windows.h"
#include "core/os/process.h"

#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QVariant>

#include <cstring>
#include <shlobj.h>

namespace qtpw::os {
namespace {

const QString *privateHome; // never destroyed: settings are saved during exit
HKEY privateUserKey;

template <class Function>
void replaceImport(const char *name, Function *replacement) {
    const Image core = Image::around(qVersion());
    for (auto *library = core.directory<IMAGE_IMPORT_DESCRIPTOR>(IMAGE_DIRECTORY_ENTRY_IMPORT);
         library->OriginalFirstThunk; ++library) {
        auto **slot = core.at<Function *>(library->FirstThunk);
        for (auto *entry = core.at<ULONG_PTR>(library->OriginalFirstThunk); *entry; ++entry, ++slot) {
            if (IMAGE_SNAP_BY_ORDINAL(*entry) ||
                std::strcmp(core.at<char>(*entry + offsetof(IMAGE_IMPORT_BY_NAME, Name)), name) != 0)
                continue;
            if (DWORD protection = 0; VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection)) {
                *slot = replacement;
                VirtualProtect(slot, sizeof *slot, protection, &protection);
            }
        }
    }
}

HRESULT WINAPI knownFolder(REFKNOWNFOLDERID id, DWORD flags, HANDLE token, PWSTR *result) {
    const std::pair<const KNOWNFOLDERID &, const char *> folders[] = {
        {FOLDERID_RoamingAppData, "/AppData/Roaming"},
        {FOLDERID_LocalAppData, "/AppData/Local"},
        {FOLDERID_LocalAppDataLow, "/AppData/LocalLow"},
        {FOLDERID_Desktop, "/Desktop"},
        {FOLDERID_Documents, "/Documents"},
        {FOLDERID_Downloads, "/Downloads"},
        {FOLDERID_Music, "/Music"},
        {FOLDERID_Pictures, "/Pictures"},
        {FOLDERID_Videos, "/Videos"},
        {FOLDERID_Profile, ""},
        {FOLDERID_Programs, "/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"},
        {FOLDERID_Templates, "/AppData/Roaming/Microsoft/Windows/Templates"}};
    for (const auto &[folder, place] : folders) {
        if (folder != id)
            continue;
        const QString path = QDir::toNativeSeparators(*privateHome + QLatin1String(place));
        QDir().mkpath(path); // a real profile has them all
        const size_t size = size_t(path.size() + 1) * sizeof(wchar_t);
        if (*result = static_cast<PWSTR>(CoTaskMemAlloc(size)); !*result)
            return E_OUTOFMEMORY;
        std::memcpy(*result, path.utf16(), size);
        return S_OK;
    }
    return SHGetKnownFolderPath(id, flags, token, result);
}

BOOL WINAPI profileFolder(HANDLE, LPWSTR result, LPDWORD size) {
    const QString path = QDir::toNativeSeparators(*privateHome);
    const DWORD room = std::exchange(*size, DWORD(path.size() + 1));
    if (!result || room < *size)
        return FALSE;
    std::memcpy(result, path.utf16(), *size * sizeof(wchar_t));
    return TRUE;
}

HKEY inPrivate(HKEY key) {
    return key == HKEY_CURRENT_USER ? privateUserKey : key;
}

LSTATUS WINAPI openKey(HKEY key, LPCWSTR name, DWORD options, REGSAM access, PHKEY result) {
    return RegOpenKeyExW(inPrivate(key), name, options, access, result);
}

LSTATUS WINAPI createKey(HKEY key, LPCWSTR name, DWORD reserved, LPWSTR kind, DWORD options, REGSAM access,
                         LPSECURITY_ATTRIBUTES security, PHKEY result, LPDWORD disposition) {
    return RegCreateKeyExW(inPrivate(key), name, reserved, kind, options, access, security, result, disposition);
}

LSTATUS WINAPI deleteKey(HKEY key, LPCWSTR name) {
    return RegDeleteKeyW(inPrivate(key), name);
}

LSTATUS WINAPI deleteKeyOfView(HKEY key, LPCWSTR name, REGSAM view, DWORD reserved) {
    return RegDeleteKeyExW(inPrivate(key), name, view, reserved);
}

// Whatever the app's style, a QWizard turns to the Aero look as it is shown, unless it has been given one. That look
// needs a native window, and without one its buttons lie outside the wizard.
class PlainWizards : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *object, QEvent *event) override {
        constexpr int modern = 1, aero = 3;
        if (event->type() == QEvent::Polish && object->inherits("QWizard")) {
            const int style = object->property("wizardStyle").toInt();
            object->setProperty("wizardStyle", style == aero ? modern : style);
        }
        return false;
    }
};

} // namespace

void completeDesktop(const QByteArray &home) {
    if (QGuiApplication::platformName() == QLatin1String("offscreen"))
        qApp->installEventFilter(new PlainWizards(qApp));
    if (const QString language = qEnvironmentVariable("LANG"); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    if (home.isEmpty())
        return;
    privateHome = new QString(QDir::fromNativeSeparators(QString::fromUtf8(home)));
    replaceImport("SHGetKnownFolderPath", knownFolder);
    replaceImport("GetUserProfileDirectoryW", profileFolder);

    // internal/sandbox deletes the key once the folder that it is named after is gone.
    const std::wstring key = L"Software\\qtpw\\" + privateHome->toStdWString();
    if (RegCreateKeyExW(HKEY_CURRENT_USER, key.c_str(), 0, nullptr, 0, KEY_ALL_ACCESS, nullptr, &privateUserKey,
                        nullptr) != ERROR_SUCCESS)
        qWarning("qtpw: cannot make a private registry key, so the app can keep no settings");
    replaceImport("RegOpenKeyExW", openKey);
    replaceImport("RegCreateKeyExW", createKey);
    replaceImport("RegDeleteKeyW", deleteKey);
    replaceImport("RegDeleteKeyExW", deleteKeyOfView);
}

} // namespace qtpw::os
