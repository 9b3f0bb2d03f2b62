package restcompat

var soldOutPaths = paths{
	actions: []action{
		{pattern: "GET /sold-out-marks", field: "soldOutMarks"},
		{pattern: "POST /sold-out-marks", field: "soldOutMarkSet", creates: true},
		{pattern: "DELETE /sold-out-marks/{id}", field: "soldOutMarkDelete"},
	},
}
