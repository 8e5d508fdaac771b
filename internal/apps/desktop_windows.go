package apps

import (
	"context"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Unlike GetWindowText, it sends no message, so a frozen app does not hold it up.
var windowText = windows.NewLazySystemDLL("user32.dll").NewProc("InternalGetWindowText")

// noteTitle is made once, as a callback is never freed.
var noteTitle = sync.OnceValue(func() uintptr {
	return windows.NewCallback(func(window windows.HWND, titles *map[int][]string) (goOn uintptr) {
		var pid uint32
		var text [1024]uint16
		_, _ = windows.GetWindowThreadProcessId(window, &pid) // a window that has closed has no text either
		length, _, _ := windowText.Call(uintptr(window), uintptr(unsafe.Pointer(&text)), uintptr(len(text)))
		if uint32(length) > 0 && windows.IsWindowVisible(window) {
			(*titles)[int(pid)] = append((*titles)[int(pid)], windows.UTF16ToString(text[:]))
		}
		return 1
	})
})

// desktopTitles returns the titles of the windows on the user's desktop, by pid.
func desktopTitles(context.Context) map[int][]string {
	titles := map[int][]string{}
	_ = windows.EnumWindows(noteTitle(), unsafe.Pointer(&titles)) // a service has no desktop
	return titles
}

func isOurs(pid int32) bool {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid))
	if err != nil {
		return false
	}
	defer func() { _ = windows.CloseHandle(process) }()
	var token windows.Token
	if windows.OpenProcessToken(process, windows.TOKEN_QUERY, &token) != nil {
		return false
	}
	defer func() { _ = token.Close() }()
	theirs, err := token.GetTokenUser()
	ours, ownErr := windows.GetCurrentProcessToken().GetTokenUser()
	return err == nil && ownErr == nil && theirs.User.Sid.Equals(ours.User.Sid)
}
