package viewer

import (
	"io"
	"net/http"

	"github.com/qtpw/qtpw/trace"
)

// WriteHTML writes the viewer and the trace as one page, which works from file:// and with no network.
func WriteHTML(out io.Writer, t *trace.Trace) (err error) {
	m := newModel(t)
	if m.data["embedded"], err = m.resources.embed(); err != nil {
		return err
	}
	return m.writePage(out)
}

func (m model) writePage(out io.Writer) error {
	return writePage(out, m.resources.trace.Test+" · qtpw trace", "viewer", []string{"base", "viewer", "stage"}, m.data)
}

// handler serves the viewer and its resources.
func handler(t *trace.Trace) http.Handler {
	m := newModel(t)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = m.writePage(w) // the browser has gone away
	})
	mux.HandleFunc("GET /{name}", func(w http.ResponseWriter, r *http.Request) {
		resource, known := m.resources.byName[r.PathValue("name")]
		if !known {
			http.NotFound(w, r)
			return
		}
		data, err := resource.build()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", resource.mediaType)
		_, _ = w.Write(data)
	})
	return mux
}
