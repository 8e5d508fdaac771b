package step

// Check says why a step does not fit its verb, so that it can be refused before any step has run.
func (s Step) Check() error {
	_, err := s.check()
	return err
}
