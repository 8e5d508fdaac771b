package pedeps

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Version returns the version of a DLL, such as "6.4.2", or "".
func Version(path string) string {
	size, err := windows.GetFileVersionInfoSize(path, nil)
	if err != nil {
		return ""
	}
	block := unsafe.Pointer(&make([]byte, size)[0])
	var info *windows.VS_FIXEDFILEINFO
	if windows.GetFileVersionInfo(path, 0, size, block) != nil || windows.VerQueryValue(block, `\`, unsafe.Pointer(&info), &size) != nil {
		return ""
	}
	return fmt.Sprintf("%d.%d.%d", info.FileVersionMS>>16, info.FileVersionMS&0xffff, info.FileVersionLS>>16)
}
