package demo

import (
	"theke/domain/layers"
	"theke/ent"
)

const (
	templateDark   = "#1D2B17"
	templateGreen  = "#3E7A1F"
	templateLime   = "#CDD145"
	templateCream  = "#FBF7EC"
	templateWhite  = "#FFFFFF"
	templateMuted  = "#C9D6C0"
	templateSerif  = "Playfair Display"
	templateBold   = 700
	templateMedium = 500
)

// box is x, y, width and height.
type box [4]int

func layerAt(kind layers.Type, name string, at box) layers.Layer {
	layer := layers.New(kind)
	layer.Name, layer.X, layer.Y, layer.Width, layer.Height = name, at[0], at[1], at[2], at[3]
	return layer
}

func shapeLayer(name string, at box, color string, outline layers.Outline, cornerRadius int) layers.Layer {
	layer := layerAt(layers.Shape, name, at)
	layer.Color, layer.Outline, layer.CornerRadius = color, outline, cornerRadius
	return layer
}

func pictureLayer(binding layers.Binding, at box, fit layers.Fit, outline layers.Outline) layers.Layer {
	layer := layerAt(layers.Image, "", at)
	layer.Binding, layer.Fit, layer.Outline = binding, fit, outline
	return layer
}

// lettering is how a text layer is set.
type lettering struct {
	font   string
	weight int
	size   int
	color  string
	align  layers.Alignment
}

func textLayer(binding layers.Binding, text string, at box, set lettering) layers.Layer {
	layer := layerAt(layers.Text, "", at)
	layer.Binding, layer.Text, layer.VerticalAlign = binding, text, layers.Center
	layer.Font, layer.FontWeight, layer.FontSize = set.font, set.weight, set.size
	layer.Color, layer.Align = set.color, set.align
	return layer
}

func (s *shop) newOfferTemplate() *ent.ImageTemplateCreate {
	left := func(font string, weight, size int, color string) lettering {
		return lettering{font, weight, size, color, layers.Start}
	}
	return s.db.ImageTemplate.Create().
		SetIdentifier("empfehlung").SetName("Empfehlung des Hauses").SetBackground(templateDark).
		SetLayers([]layers.Layer{
			shapeLayer("Kreis", box{960, -120, 1320, 1320}, templateGreen, layers.Ellipse, 0),
			pictureLayer(layers.ProductImage, box{1080, 160, 760, 760}, layers.Cover, layers.Ellipse),
			textLayer(layers.Unbound, "Unsere Empfehlung", box{120, 130, 760, 70}, left("", templateBold, 52, templateLime)),
			textLayer(layers.ProductName, "", box{120, 210, 800, 310}, left(templateSerif, templateBold, 128, templateWhite)),
			textLayer(layers.ProductDescription, "", box{120, 530, 760, 150}, left("", templateMedium, 44, templateMuted)),
			shapeLayer("Preisschild", box{120, 720, 440, 150}, templateLime, layers.Rectangle, 75),
			textLayer(layers.ProductPrice, "", box{160, 735, 360, 120}, lettering{"", templateBold, 92, templateDark, layers.Center}),
			textLayer(layers.ProductBasePrice, "", box{590, 765, 340, 60}, left("", templateMedium, 36, templateMuted)),
			textLayer(layers.ProductAllergens, "Allergene:", box{120, 910, 760, 50}, left("", templateMedium, 30, templateMuted)),
		})
}

func (s *shop) newPostTemplate() *ent.ImageTemplateCreate {
	centred := func(size int, color string) lettering { return lettering{"", templateBold, size, color, layers.Center} }
	return s.db.ImageTemplate.Create().
		SetIdentifier("beitrag").SetName("Beitrag für soziale Medien").SetBackground(templateCream).
		SetWidth(1080).SetHeight(1080).
		SetLayers([]layers.Layer{
			pictureLayer(layers.ProductImage, box{0, 0, 1080, 720}, layers.Cover, layers.Rectangle),
			shapeLayer("Preisschild", box{760, 500, 270, 270}, templateGreen, layers.Ellipse, 0),
			textLayer(layers.ProductPrice, "", box{785, 575, 220, 120}, centred(64, templateWhite)),
			textLayer(layers.ProductBasePrice, "", box{805, 680, 180, 40}, centred(26, templateWhite)),
			textLayer(layers.ProductName, "", box{60, 790, 960, 130}, centred(88, templateDark)),
			pictureLayer(layers.ShopLogo, box{330, 955, 420, 70}, layers.Contain, layers.Rectangle),
		})
}
