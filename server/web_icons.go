package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"path"
	"sync"
	"time"

	"theke/domain/content"
	"theke/internal/app"
	"theke/internal/appicon"
	"theke/internal/catalog"
	restcompat "theke/rest-compat"
)

var iconShapes = map[string]appicon.Shape{
	"favicon.ico": {Size: 64, Scale: 1},
	"64.png":      {Size: 64, Scale: 1},
	"192.png":     {Size: 192, Scale: 1},
	"512.png":     {Size: 512, Scale: 1},
	// iOS rounds the corners and turns transparency black.
	"180.png": {Size: 180, Scale: 0.86},
	// Android may cut everything outside a circle of 80 per cent.
	"maskable.png": {Size: 512, Scale: 0.68},
}

// iconVersion changes whenever the settings lead to another icon.
func iconVersion(settings *catalog.Settings) string {
	if picture := cmp.Or(settings.Favicon, settings.Logo); picture != nil {
		return fmt.Sprintf("%d-%d", picture.ID, picture.Version)
	}
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(settings.ShopName+settings.PrimaryColor)))
}

// webIcons serves the favicon, else the logo, else the shop's initial, as a PNG in each shape.
type webIcons struct {
	app *app.App

	mutex   sync.Mutex
	version string
	drawn   map[appicon.Shape][]byte
}

func (i *webIcons) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	shape, ok := iconShapes[path.Base(r.URL.Path)]
	if !ok {
		http.NotFound(w, r)
		return
	}
	icon, version, err := i.current(r.Context(), shape)
	if err != nil {
		restcompat.WriteError(w, err)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", `"`+version+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(icon))
}

// current draws each shape once per version.
func (i *webIcons) current(ctx context.Context, shape appicon.Shape) (icon []byte, version string, err error) {
	snapshot, err := i.app.Catalog.Snapshot(ctx)
	if err != nil {
		return nil, "", err
	}
	version = iconVersion(snapshot.Settings)

	i.mutex.Lock()
	defer i.mutex.Unlock()
	if i.version != version {
		i.version, i.drawn = version, map[appicon.Shape][]byte{}
	}
	if i.drawn[shape] == nil {
		pixels, err := i.draw(ctx, snapshot.Settings, shape)
		if err != nil {
			return nil, "", err
		}
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, pixels); err != nil {
			return nil, "", err
		}
		i.drawn[shape] = encoded.Bytes()
	}
	return i.drawn[shape], version, nil
}

func (i *webIcons) draw(ctx context.Context, settings *catalog.Settings, shape appicon.Shape) (image.Image, error) {
	stored := cmp.Or(settings.Favicon, settings.Logo)
	if stored == nil {
		return appicon.FromName(settings.ShopName, settings.PrimaryColor, shape.Size)
	}
	file, err := i.app.Media.OpenImage(ctx, stored, content.SizeDefault)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	picture, _, err := image.Decode(file)
	if err != nil {
		return nil, err
	}
	return appicon.FromPicture(picture, shape), nil
}
