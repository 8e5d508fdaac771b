package main

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// patience is how long work may go on in silence.
const patience = 3 * time.Second

// working says what is being done now and then, until the function that it returns is called.
func working(out io.Writer, doing string) (done func()) {
	began, ticker, ended := time.Now(), time.NewTicker(patience), make(chan struct{})
	var teller sync.WaitGroup
	teller.Go(func() {
		for {
			select {
			case <-ticker.C:
				fmt.Fprintf(out, "qtpw: %s (%v)\n", doing, time.Since(began).Round(time.Second))
			case <-ended:
				return
			}
		}
	})
	return func() {
		close(ended)
		teller.Wait()
	}
}
