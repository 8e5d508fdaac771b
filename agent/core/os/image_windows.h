// A program or a DLL in this process's memory.
#pragma once

#include <qt_windows.h>

namespace qtpw::os {

struct Image {
    HMODULE module = nullptr;

    // The module is null where the address is in none.
    static Image around(const void *address) {
        Image image;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           static_cast<LPCWSTR>(address), &image.module);
        return image;
    }

    template <class T>
    T *at(size_t offset) const {
        return reinterpret_cast<T *>(reinterpret_cast<char *>(module) + offset);
    }

    const IMAGE_OPTIONAL_HEADER &header() const {
        return at<IMAGE_NT_HEADERS>(at<IMAGE_DOS_HEADER>(0)->e_lfanew)->OptionalHeader;
    }

    // Null if it has none of this kind.
    template <class T>
    T *directory(int kind) const {
        const DWORD offset = module ? header().DataDirectory[kind].VirtualAddress : 0;
        return offset ? at<T>(offset) : nullptr;
    }
};

} // namespace qtpw::os
