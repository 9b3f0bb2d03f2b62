package demo

import (
	"context"
	"embed"
	"path"
	"strings"

	"theke/internal/media"
)

//go:embed pictures/*.jpg pictures/*.png
var pictures embed.FS

// altTexts describes the pictures that are not a product's. Those are called as their product is.
var altTexts = map[string]string{
	"logo":             shopName,
	"szene-brot":       "Brot und Gebäck im Regal",
	"szene-kaffee":     "Kaffee und Kipferl auf der Theke",
	"szene-teig":       "Ähren, Teigschüssel und Sanduhr",
	"news-brot":        "Brot des Monats: Walnuss-Roggen, jeden Freitag frisch aus dem Steinofen",
	"news-fruehstueck": "Neu bei uns: Frühstück bis 14 Uhr, Samstag und Sonntag in der Bäckerei",
	"banner-mitte":     "Burger, Salat, Eintopf und Limonade",
	"banner-baeckerei": "Brot, Kipferl, Breze, Torte und Kaffee",
	"banner-pizzeria":  "Pizza, Spaghetti und Rotwein unter dem Mond",
}

// addPictures stores every picture under its file name without the extension.
func (s *shop) addPictures(ctx context.Context) error {
	entries, err := pictures.ReadDir("pictures")
	if err != nil {
		return err
	}
	files := make([]media.Incoming, len(entries))
	for i, entry := range entries {
		files[i] = media.Incoming{Name: entry.Name(), Alt: altText(pictureKey(entry.Name()))}
		if files[i].Data, err = pictures.ReadFile("pictures/" + entry.Name()); err != nil {
			return err
		}
	}
	images, err := s.app.Media.AddPreparedImages(ctx, files)
	for _, image := range images {
		s.images[pictureKey(image.Name)] = image.ID
	}
	return err
}

func pictureKey(fileName string) string { return strings.TrimSuffix(fileName, path.Ext(fileName)) }

func altText(key string) string {
	for _, category := range catalog {
		for _, product := range category.products {
			if product.key == key {
				return product.name
			}
		}
	}
	return altTexts[key]
}
