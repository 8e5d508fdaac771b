package keeper

import (
	"encoding/gob"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// What a job object tells its completion port.
const (
	noProcessLeft  = 4
	processStarted = 6
	processEnded   = 7
	processCrashed = 8
)

var killed = syscall.WaitStatus{ExitCode: 1}

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	openJobObject = windows.NewLazySystemDLL("kernel32.dll").NewProc("OpenJobObjectW")
)

// The keeper's job object holds the program and all that it starts. Windows kills them as the last handle to it closes.
var (
	job, port windows.Handle
	members   = map[int]windows.Handle{}
)

func jobName(keeper int) *uint16 {
	return windows.StringToUTF16Ptr(`Local\qtpw-keeper-` + strconv.Itoa(keeper))
}

func makeJob() (err error) {
	if job, err = windows.CreateJobObject(nil, jobName(os.Getpid())); err != nil {
		return err
	}
	if port, err = windows.CreateIoCompletionPort(windows.InvalidHandle, 0, 0, 1); err != nil {
		return err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// A crash ends a process at once, with no dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if err := setOnJob(windows.JobObjectExtendedLimitInformation, &limits); err != nil {
		return err
	}
	return setOnJob(windows.JobObjectAssociateCompletionPortInformation, &struct{ key, port windows.Handle }{job, port})
}

func setOnJob[T any](class uint32, value *T) error {
	var pinned runtime.Pinner // the address travels as a number
	pinned.Pin(value)
	defer pinned.Unpin()
	_, err := windows.SetInformationJobObject(job, class, uintptr(unsafe.Pointer(value)), uint32(unsafe.Sizeof(*value)))
	return err
}

func start(command Command) (int, error) {
	if err := makeJob(); err != nil {
		return 0, err
	}
	null, err := os.Open(os.DevNull)
	if err != nil {
		return 0, err
	}
	defer func() { _ = null.Close() }()
	pid, handle, err := syscall.StartProcess(command.Path, command.Args, &syscall.ProcAttr{
		Dir:   command.Dir,
		Env:   command.Env,
		Files: []uintptr{null.Fd(), os.Stderr.Fd(), os.Stderr.Fd()},
		Sys:   &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}, // or it could start a child outside the job
	})
	if err != nil {
		return 0, err
	}
	if err := windows.AssignProcessToJobObject(job, windows.Handle(handle)); err != nil {
		_ = windows.TerminateProcess(windows.Handle(handle), killed.ExitCode)
		return 0, err
	}
	members[pid] = windows.Handle(handle)
	_, _, _ = resumeProcess.Call(handle) // fails only for one that was killed meanwhile
	return pid, nil
}

func reap(events *gob.Encoder) {
	report := func(pid int) {
		if handle, known := members[pid]; known {
			e := event{PID: pid}
			_, _ = windows.WaitForSingleObject(handle, windows.INFINITE) // until it has let go of its files
			_ = windows.GetExitCodeProcess(handle, &e.Status.ExitCode)
			_ = windows.CloseHandle(handle)
			delete(members, pid)
			_ = events.Encode(e)
		}
	}
	for running := len(members) > 0; running; {
		var message uint32
		var key, value uintptr // a job puts a pid where a pointer belongs
		err := windows.GetQueuedCompletionStatus(port, &message, &key, (**windows.Overlapped)(unsafe.Pointer(&value)), windows.INFINITE)
		switch pid := int(value); {
		case err != nil || message == noProcessLeft:
			running = false
		case message == processEnded || message == processCrashed:
			report(pid)
		case message == processStarted && members[pid] == 0:
			if handle, err := windows.OpenProcess(windows.SYNCHRONIZE|windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(pid)); err == nil {
				members[pid] = handle
			}
		}
	}
	for pid := range members { // a job does not name those that it kills
		report(pid)
	}
	_ = events.Encode(event{Empty: true})
}

// signalAll kills: Windows has no gentler signal.
func signalAll(syscall.Signal) { _ = windows.TerminateJobObject(job, killed.ExitCode) }

// Processes returns the IDs of the program and of all that it has started, as far as they still run.
func (k *Keeper) Processes() (pids []int) {
	const query = 4 // JOB_OBJECT_QUERY
	handle, _, _ := openJobObject.Call(query, 0, uintptr(unsafe.Pointer(jobName(k.process.Pid))))
	if handle == 0 {
		return nil
	}
	defer func() { _ = windows.CloseHandle(windows.Handle(handle)) }()
	list := new(struct {
		assigned, listed uint32
		pids             [1024]uintptr
	})
	var pinned runtime.Pinner
	pinned.Pin(list)
	defer pinned.Unpin()
	_ = windows.QueryInformationJobObject(windows.Handle(handle), windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(list)), uint32(unsafe.Sizeof(*list)), nil) // of more, it lists those that fit
	for _, pid := range list.pids[:list.listed] {
		pids = append(pids, int(pid))
	}
	return pids
}
