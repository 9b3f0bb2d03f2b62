package usage

import (
	"cmp"

	"theke/ent"
)

var (
	branches = holderOf("Branch", "Filialen",
		func(db *ent.Client) *ent.BranchQuery { return db.Branch.Query() },
		func(r *ent.Branch) Record { return Record{r.ID, r.Name} })
	departments = holderOf("Department", "Abteilungen",
		func(db *ent.Client) *ent.DepartmentQuery { return db.Department.Query() },
		func(r *ent.Department) Record { return Record{r.ID, r.Name} })
	tables = holderOf("Table", "Tische",
		func(db *ent.Client) *ent.DiningTableQuery { return db.DiningTable.Query() },
		func(r *ent.DiningTable) Record { return Record{r.ID, r.Identifier} })
	categories = holderOf("Category", "Kategorien",
		func(db *ent.Client) *ent.CategoryQuery { return db.Category.Query() },
		func(r *ent.Category) Record { return Record{r.ID, r.Name} })
	tags = holderOf("Tag", "Tags",
		func(db *ent.Client) *ent.TagQuery { return db.Tag.Query() },
		func(r *ent.Tag) Record { return Record{r.ID, r.Name} })
	products = holderOf("Product", "Produkte",
		func(db *ent.Client) *ent.ProductQuery { return db.Product.Query() },
		func(r *ent.Product) Record { return Record{r.ID, r.Name} })
	menus = holderOf("Menu", "Produktkataloge",
		func(db *ent.Client) *ent.MenuQuery { return db.Menu.Query() },
		func(r *ent.Menu) Record { return Record{r.ID, r.Name} })
	sites = holderOf("Site", "Seiten",
		func(db *ent.Client) *ent.SiteQuery { return db.Site.Query() },
		func(r *ent.Site) Record { return Record{r.ID, r.Name} })
	blocks = holderOf("Block", "Inhalte",
		func(db *ent.Client) *ent.BlockQuery { return db.Block.Query() },
		func(r *ent.Block) Record { return Record{r.ID, cmp.Or(r.Name, r.Identifier)} })
	navigations = holderOf("Navigation", "Navigationen",
		func(db *ent.Client) *ent.NavigationQuery { return db.Navigation.Query() },
		func(r *ent.Navigation) Record { return Record{r.ID, r.Identifier} })
	devices = holderOf("Device", "Geräte",
		func(db *ent.Client) *ent.DeviceQuery { return db.Device.Query() },
		func(r *ent.Device) Record { return Record{r.ID, cmp.Or(r.Name, r.Identifier)} })
	users = holderOf("User", "Benutzer",
		func(db *ent.Client) *ent.UserQuery { return db.User.Query() },
		func(r *ent.User) Record { return Record{r.ID, r.DisplayName()} })
	projects = holderOf("Project", "Projekte",
		func(db *ent.Client) *ent.ProjectQuery { return db.Project.Query() },
		func(r *ent.Project) Record { return Record{r.ID, r.Name} })
	tasks = holderOf("Task", "Aufgaben",
		func(db *ent.Client) *ent.TaskQuery { return db.Task.Query() }, nil)
	templates = holderOf("ImageTemplate", "Bildvorlagen",
		func(db *ent.Client) *ent.ImageTemplateQuery { return db.ImageTemplate.Query() },
		func(r *ent.ImageTemplate) Record { return Record{r.ID, cmp.Or(r.Name, r.Identifier)} })
	segments = holderOf("SignageSegment", "Filmsequenzen",
		func(db *ent.Client) *ent.SignageSegmentQuery { return db.SignageSegment.Query() },
		func(r *ent.SignageSegment) Record { return Record{r.ID, r.Name} })
	streams = holderOf("SignageStream", "Streams",
		func(db *ent.Client) *ent.SignageStreamQuery { return db.SignageStream.Query() },
		func(r *ent.SignageStream) Record { return Record{r.ID, r.Name} })
	screens = holderOf("SignageDevice", "TVs",
		func(db *ent.Client) *ent.SignageDeviceQuery { return db.SignageDevice.Query() },
		func(r *ent.SignageDevice) Record { return Record{r.ID, r.Name} })
	shopSettings = holderOf("Settings", "Einstellungen",
		func(db *ent.Client) *ent.SettingsQuery { return db.Settings.Query() },
		func(r *ent.Settings) Record { return Record{r.ID, "Design"} })
	orders = holderOf("Order", "Bestellungen",
		func(db *ent.Client) *ent.OrderQuery { return db.Order.Query() }, nil)
	activities = holderOf("WorkingActivity", "Arbeitszeiten",
		func(db *ent.Client) *ent.WorkingActivityQuery { return db.WorkingActivity.Query() }, nil)
	shifts = holderOf("WorkingSchedule", "Schichten",
		func(db *ent.Client) *ent.WorkingScheduleQuery { return db.WorkingSchedule.Query() }, nil)
)
