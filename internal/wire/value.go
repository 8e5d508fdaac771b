package wire

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"reflect"
	"time"
	"unicode/utf8"

	"github.com/fxamacker/cbor/v2"
)

const (
	timeTag  = 0
	pointTag = 40001
	rectTag  = 40002
)

// Plain converts a Go value to the kinds that an app's values have: nil, bool, int, float64, string, []any,
// map[string]any, image.Point, image.Rectangle and time.Time. A colour becomes "#rrggbb[aa]".
func Plain(value any) (any, error) {
	switch v := value.(type) {
	case nil, image.Point, image.Rectangle:
		return value, nil
	case time.Time:
		// Go gives a bare time of day the year 0, which Qt's calendar lacks. Qt gives it the first day of 2000.
		if v.Year() == 0 && v.YearDay() == 1 {
			return v.AddDate(2000, 0, 0), nil
		}
		return v, nil
	case color.Color:
		c := color.NRGBAModel.Convert(v).(color.NRGBA)
		if c.A == math.MaxUint8 {
			return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), nil
		}
		return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A), nil
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Bool:
		return v.Bool(), nil
	case v.CanInt():
		return int(v.Int()), nil
	case v.CanUint() && v.Uint() <= math.MaxInt:
		return int(v.Uint()), nil
	case v.CanFloat():
		return v.Float(), nil
	case v.Kind() == reflect.String && utf8.ValidString(v.String()):
		return v.String(), nil
	case v.Kind() == reflect.String:
		return nil, fmt.Errorf("the text is not valid UTF-8")
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		return plainList(v)
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		return plainMap(v)
	}
	return nil, fmt.Errorf("a %T cannot be passed to the app; use a bool, a number, a string, a slice, a map, an image.Point, an image.Rectangle or a time.Time", value)
}

func plainList(v reflect.Value) (_ any, err error) {
	list := make([]any, v.Len())
	for i := range list {
		if list[i], err = Plain(v.Index(i).Interface()); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func plainMap(v reflect.Value) (_ any, err error) {
	items := make(map[string]any, v.Len())
	for key, item := range v.Seq2() {
		if items[key.String()], err = Plain(item.Interface()); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// Encode prepares a [Plain] value for a request.
func Encode(value any) any {
	return MapLeaves(value, func(leaf any) any {
		switch v := leaf.(type) {
		case image.Point:
			return cbor.Tag{Number: pointTag, Content: []int{v.X, v.Y}}
		case image.Rectangle:
			return cbor.Tag{Number: rectTag, Content: []int{v.Min.X, v.Min.Y, v.Dx(), v.Dy()}}
		case time.Time:
			return cbor.Tag{Number: timeTag, Content: v.Format("2006-01-02T15:04:05.000Z07:00")}
		}
		return leaf
	})
}

// Decode turns a value from a reply into a [Plain] one.
func Decode(value any) any {
	return MapLeaves(value, func(leaf any) any {
		switch v := leaf.(type) {
		case int64:
			return int(v)
		case cbor.Tag:
			var n [4]int
			numbers, _ := Decode(v.Content).([]any)
			for i := range min(len(numbers), len(n)) {
				n[i], _ = numbers[i].(int)
			}
			if v.Number == pointTag {
				return image.Pt(n[0], n[1])
			}
			return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3])
		}
		return leaf
	})
}

// MapLeaves returns a copy of a value in which all that is not a list or a map has been through convert.
func MapLeaves(value any, convert func(any) any) any {
	switch v := value.(type) {
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = MapLeaves(item, convert)
		}
		return list
	case map[string]any:
		items := make(map[string]any, len(v))
		for key, item := range v {
			items[key] = MapLeaves(item, convert)
		}
		return items
	}
	return convert(value)
}
