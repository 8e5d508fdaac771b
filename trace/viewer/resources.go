package viewer

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/trace"
)

// resources are the pictures and trees of a page. Each is made when it is asked for, so that a long trace opens as
// quickly as a short one.
type resources struct {
	trace  *trace.Trace
	byName map[string]resource
}

type resource struct {
	order     int // in which they are cheapest to make
	mediaType string
	build     func() ([]byte, error)
}

func (r resources) add(name, mediaType string, build func() ([]byte, error)) string {
	if _, known := r.byName[name]; !known {
		r.byName[name] = resource{len(r.byName), mediaType, build}
	}
	return name
}

func (r resources) addPNG(data []byte) string {
	return r.add(fmt.Sprintf("picture-%d.png", len(r.byName)), "image/png", func() ([]byte, error) { return data, nil })
}

func (r resources) addPatch(patch trace.Patch) string {
	name := fmt.Sprintf("patch-%d-%d-%dx%d.png", patch.Chunk, patch.Offset, patch.Box[2], patch.Box[3])
	return r.add(name, "image/png", func() ([]byte, error) {
		pixels, err := r.trace.Pixels(patch)
		if err != nil {
			return nil, err
		}
		return picture.PNG(pixels), nil
	})
}

func (r resources) addTree(frame int) string {
	return r.add(fmt.Sprintf("tree-%d.json.gz", frame), "application/gzip", func() ([]byte, error) {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		err := errors.Join(json.NewEncoder(packer).Encode(elementsData(treeIn(r.trace, frame))), packer.Close())
		return packed.Bytes(), err
	})
}

// embed makes all of them, as data URLs.
func (r resources) embed() (map[string]string, error) {
	names := make([]string, len(r.byName))
	for name, resource := range r.byName {
		names[resource.order] = name
	}
	urls := map[string]string{}
	for _, name := range names {
		data, err := r.byName[name].build()
		if err != nil {
			return nil, err
		}
		urls[name] = dataURL(r.byName[name].mediaType, data)
	}
	return urls, nil
}
