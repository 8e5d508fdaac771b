package display

// HasDesktop reports whether the headed display can work.
func HasDesktop() bool { return true }

func offscreenPlatform(config string) []string {
	return []string{"QT_QPA_PLATFORM=offscreen:configfile=" + config}
}

func openHeaded() (*Display, error) { return &Display{Env: []string{"QT_QPA_PLATFORM=cocoa"}}, nil }
