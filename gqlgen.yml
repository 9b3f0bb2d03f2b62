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
  key: { skip_runtime: true }
  public: { skip_runtime: true }
  staff: { skip_runtime: true }

autobind:
  - theke/ent

# Every other type names its Go type where it is declared, with @goModel.
models:
  Decimal: { model: [theke/domain/money.Cents, theke/graph/scalar.Decimal] }
  ID: { model: theke/graph/scalar.ID }
  Int: { model: theke/graph/scalar.Int }
  JSON: { model: theke/graph/scalar.Any }
  String: { model: theke/graph/scalar.String }
  Time: { model: theke/graph/scalar.Time }
