schema:
  - graph/sdl/*.graphql

exec:
  layout: follow-schema
  dir: graph/generated
  package: generated

model:
  filename: graph/model/models.generated.go
  package: model

resolver:
  layout: follow-schema
  dir: graph
  package: graph
  omit_template_comment: true

omit_complexity: true # graph/limits.go prices queries
omit_gqlgen_file_notice: true
omit_root_models: true
skip_mod_tidy: true
skip_validation: true
local_prefix: theke

# graph/access.go enforces these before anything runs.
directives:
  public: { skip_runtime: true }
  staff: { skip_runtime: true }

autobind:
  - theke/ent

models:
  Decimal: { model: [theke/domain/money.Cents, theke/graph/scalar.Decimal] }
  ID: { model: theke/graph/scalar.ID }
  Int: { model: theke/graph/scalar.Int }
  JSON: { model: theke/graph/scalar.Any }
  String: { model: theke/graph/scalar.String }
  Time: { model: theke/graph/scalar.Time }

  Date: { model: theke/domain/civil.Date }
  Country: { model: theke/domain/civil.Country }
  Holiday: { model: theke/domain/holidays.Holiday }
  HolidayRegion: { model: theke/domain/holidays.Region }

  TableRangeInput: { model: theke/internal/tables.Range }
  Usage: { model: theke/internal/usage.Usage }
  UsageRecord:
    model: theke/internal/usage.Record
    fields:
      recordId: { fieldName: ID }

  FormFileInput: { model: theke/domain/contact.File }
  FormRequestInput: { model: theke/domain/contact.Form }

  Content: { model: theke/domain/content.Content }
  ContentInput: { model: theke/domain/content.Content }
  ContentItem: { model: theke/domain/content.Item }
  ContentItemInput: { model: theke/domain/content.Item }
  ImageSize: { model: theke/domain/content.ImageSize }
  NavigationItem: { model: theke/domain/content.NavigationItem }
  NavigationItemInput: { model: theke/domain/content.NavigationItem }
  NavigationItemType: { model: theke/domain/content.LinkType }
  SiteEdition: { model: theke/domain/content.Page }
  SiteEditionInput: { model: theke/domain/content.Page }
  SiteType: { model: theke/domain/content.SiteType }

  ErrorCode: { model: theke/domain/fault.Code }
  UserError:
    model: theke/domain/fault.Error
    fields:
      field: { fieldName: FieldOrNil }

  Allergen: { model: theke/domain/goods.Allergen }
  AlternativeUnit: { model: theke/domain/goods.AlternativeUnit }
  AlternativeUnitInput: { model: theke/domain/goods.AlternativeUnit }
  BundleComponent: { model: theke/domain/goods.Component }
  BundleComponentInput: { model: theke/domain/goods.Component }
  LeadTimeType: { model: theke/domain/goods.LeadTimeType }
  MenuEntry: { model: theke/domain/goods.MenuEntry }
  MenuEntryInput: { model: theke/domain/goods.MenuEntry }
  StoreCatalogEntry: { model: theke/domain/goods.MenuEntry }
  OrderItemComponent: { model: theke/domain/goods.Content }
  StoreComponent: { model: theke/domain/goods.Content }
  OrderItemPart: { model: theke/domain/goods.Choice }
  OrderUpload: { model: theke/domain/goods.Upload }
  UploadReferenceInput: { model: theke/domain/goods.Upload }
  PartAnswerInput: { model: theke/domain/goods.Answer }
  PartOption: { model: theke/domain/goods.Option }
  PartOptionInput: { model: theke/domain/goods.Option }
  PartType: { model: theke/domain/goods.PartType }
  PriceModel: { model: theke/domain/goods.PriceModel }
  PriceModifier: { model: theke/domain/goods.Modifier }
  ProductPart: { model: theke/domain/goods.Part }
  ProductPartInput: { model: theke/domain/goods.Part }
  ProductType: { model: theke/domain/goods.Type }
  SalesUnit: { model: theke/domain/goods.SalesUnit }

  AppointmentSlots: { model: theke/domain/hours.Slots }
  DayHours: { model: theke/domain/hours.Day }
  HoursEntry: { model: theke/domain/hours.Entry }
  HoursEntryInput: { model: theke/domain/hours.Entry }
  HoursType: { model: theke/domain/hours.Type }
  Interval: { model: theke/domain/hours.Interval }
  OpenState: { model: theke/domain/hours.State }
  OpenStatus: { model: theke/domain/hours.Status }

  CheckoutRequirements: { model: theke/domain/orders.Requirements }
  Customer: { model: theke/domain/orders.Customer }
  OrderBranch: { model: theke/domain/orders.Branch }
  OrderEventType: { model: theke/domain/orders.EventType }
  OrderState: { model: theke/domain/orders.State }
  OrderType: { model: theke/domain/orders.Type }
  PaymentMethod: { model: theke/domain/orders.PaymentMethod }
  Questionnaire: { model: theke/domain/orders.Questionnaire }
  QuestionnaireInput: { model: theke/domain/orders.Questionnaire }
  SubmitAction: { model: theke/domain/orders.Submit }

  DeliveryArea: { model: theke/domain/pricing.DeliveryArea }
  DeliveryAreaInput: { model: theke/domain/pricing.DeliveryArea }
  PriceChangeType: { model: theke/domain/pricing.ChangeType }
  PriceRounding: { model: theke/domain/pricing.Rounding }
  Pricing: { model: theke/domain/pricing.Totals }
  TaxShare: { model: theke/domain/pricing.TaxShare }

  Unit: { model: theke/domain/units.Unit }

  Role: { model: theke/domain/viewer.Role }

  Me: { model: theke/ent.User }
  Order:
    model: theke/ent.Order
    fields:
      branch: { fieldName: BranchSnapshot }
      items: { resolver: true }
  OrderLine: { model: theke/ent.OrderItem }
  StoreBlock:
    model: theke/ent.Block
    fields:
      content: { resolver: true }
  StoreDivision: { model: theke/ent.Division }
  StoreDonatee: { model: theke/ent.Donatee }
  StoreImage: { model: theke/ent.Image }
  StoreOrder:
    model: theke/ent.Order
    fields:
      branch: { fieldName: BranchSnapshot }
      deliveryArea: { fieldName: DeliveryAreaName }
      ticketNumber: { resolver: true }
      items: { resolver: true }
  StoreSite:
    model: theke/ent.Site
    fields:
      content: { resolver: true }
  StoreTable: { model: theke/ent.DiningTable }
  StoreUpload: { model: theke/ent.Upload }

  AnalyticsEventInput: { model: theke/internal/analytics.Event }

  PriceChange: { model: theke/internal/assortment.PriceChange }
  Repricing: { model: theke/internal/assortment.Repricing }
  RepricingInput: { model: theke/internal/assortment.RepricingInput }

  ImportChange: { model: theke/internal/productfile.Change }
  ImportColumn: { model: theke/internal/productfile.Column }
  ImportProblem: { model: theke/internal/productfile.Problem }
  ImportRow: { model: theke/internal/productfile.Row }
  ProductImport: { model: theke/internal/productfile.Report }
  ProductImportOptions: { model: theke/internal/productfile.Options }

  LoginLink: { model: theke/internal/auth.Link }
  SessionCreateInput: { model: theke/internal/auth.Credentials }
  SetupInput: { model: theke/internal/auth.Setup }

  SetupStep: { model: theke/internal/checklist.Step }
  SetupTopic: { model: theke/internal/checklist.Topic }
  UserLink: { model: theke/internal/invite.Link }
  FailedJob: { model: theke/internal/jobs.Failed }

  StoreBranch: { model: theke/internal/catalog.Branch }
  StoreCatalog: { model: theke/internal/catalog.Menu }
  StoreCategory: { model: theke/internal/catalog.CategoryView }
  StoreMenu: { model: theke/internal/catalog.MenuView }
  StoreNavigation: { model: theke/internal/catalog.Navigation }
  StoreNavigationItem: { model: theke/internal/catalog.Link }
  StoreProduct: { model: theke/internal/catalog.ProductView }
  StoreSettings: { model: theke/internal/catalog.Settings }
  StoreTag: { model: theke/internal/catalog.Tag }

  Font: { model: theke/internal/fonts.Family }
  FontVariant: { model: theke/internal/fonts.Variant }

  MediaInput: { model: theke/internal/media.Submission }

  AppointmentInput: { model: theke/internal/ordering.Wish }
  CartInput: { model: theke/internal/ordering.Cart }
  CartItemInput: { model: theke/internal/ordering.Item }
  CartQuote: { model: theke/internal/ordering.Quote }
  CartQuoteLine: { model: theke/internal/ordering.QuoteLine }
  OrderPlaceInput: { model: theke/internal/ordering.Draft }
  OrderUpdateInput: { model: theke/internal/ordering.Changes }
