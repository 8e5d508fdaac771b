package sandbox

// leadHome leads the app from the user's folders to its own. Foundation reads a variable of its own for the home.
func (s *Sandbox) leadHome(temp string) error {
	s.Env.Set("CFFIXED_USER_HOME="+s.Home, "TMPDIR="+temp)
	return nil
}

// pythonUserBase is unknown: on macOS it depends on Python's version.
func pythonUserBase() string { return "" }

// provideLocale has nothing to do: file names are UTF-8 in any locale.
func (*Sandbox) provideLocale(string) error { return nil }
