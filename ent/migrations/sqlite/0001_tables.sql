-- +goose Up
CREATE TABLE `analytics_events` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `type` text NOT NULL DEFAULT (''),
  `action` text NOT NULL DEFAULT (''),
  `category` text NOT NULL DEFAULT (''),
  `path` text NOT NULL DEFAULT (''),
  `branch_id` integer NULL,
  `day` text NOT NULL,
  `hour_of_week` integer NOT NULL DEFAULT (0),
  `visitor` text NOT NULL DEFAULT (''),
  `data` text NOT NULL DEFAULT ('')
);
CREATE INDEX `analyticsevent_day_visitor_bran_236d2c867756989708015d543ac223da` ON `analytics_events` (`day`, `visitor`, `branch_id`, `action`, `type`, `hour_of_week`, `path`);
CREATE TABLE `blocks` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `name` text NOT NULL DEFAULT (''),
  `content` json NOT NULL
);
CREATE UNIQUE INDEX `blocks_identifier_key` ON `blocks` (`identifier`);
CREATE TABLE `branches` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT (''),
  `keywords` text NOT NULL DEFAULT (''),
  `image_ids` json NOT NULL,
  `street` text NOT NULL DEFAULT (''),
  `zip_code` text NOT NULL DEFAULT (''),
  `city` text NOT NULL DEFAULT (''),
  `country` text NOT NULL DEFAULT ('AT'),
  `holiday_region` text NOT NULL DEFAULT (''),
  `phone` text NOT NULL DEFAULT (''),
  `email` text NOT NULL DEFAULT (''),
  `website` text NOT NULL DEFAULT (''),
  `longitude` real NULL,
  `latitude` real NULL,
  `time_zone` text NOT NULL DEFAULT ('Europe/Vienna'),
  `opening_hours` json NOT NULL,
  `delivery_hours` json NOT NULL,
  `closed_message` text NOT NULL DEFAULT (''),
  `orderable_from` datetime NULL,
  `delivery_areas` json NOT NULL,
  `slot_capacity` json NULL,
  `is_public` bool NOT NULL DEFAULT (false),
  `is_delivery_enabled` bool NOT NULL DEFAULT (false),
  `is_takeaway_enabled` bool NOT NULL DEFAULT (false),
  `is_dine_in_enabled` bool NOT NULL DEFAULT (false),
  `is_delivery_hours_enabled` bool NOT NULL DEFAULT (false),
  `is_preorder_enabled` bool NOT NULL DEFAULT (false),
  `is_appointment_required` bool NOT NULL DEFAULT (false),
  `is_quotation_required` bool NOT NULL DEFAULT (false),
  `is_table_selection_enabled` bool NOT NULL DEFAULT (false),
  `is_cash_enabled` bool NOT NULL DEFAULT (false),
  `is_atm_card_enabled` bool NOT NULL DEFAULT (false),
  `is_hydro_ag_voucher_enabled` bool NOT NULL DEFAULT (false),
  `is_datatrans_enabled` bool NOT NULL DEFAULT (false),
  `is_stripe_enabled` bool NOT NULL DEFAULT (false),
  `is_tip_enabled` bool NULL,
  `is_delivery_email_required` bool NOT NULL DEFAULT (false),
  `is_delivery_phone_required` bool NOT NULL DEFAULT (false),
  `is_delivery_address_required` bool NOT NULL DEFAULT (false),
  `is_takeaway_email_required` bool NOT NULL DEFAULT (false),
  `is_takeaway_phone_required` bool NOT NULL DEFAULT (false),
  `is_takeaway_address_required` bool NOT NULL DEFAULT (false),
  `is_dine_in_email_required` bool NOT NULL DEFAULT (false),
  `is_dine_in_phone_required` bool NOT NULL DEFAULT (false),
  `is_dine_in_address_required` bool NOT NULL DEFAULT (false),
  `division_id` integer NULL,
  `logo_id` integer NULL,
  CONSTRAINT `branches_divisions_division` FOREIGN KEY (`division_id`) REFERENCES `divisions` (`id`) ON DELETE SET NULL,
  CONSTRAINT `branches_images_logo` FOREIGN KEY (`logo_id`) REFERENCES `images` (`id`) ON DELETE SET NULL
);
CREATE UNIQUE INDEX `branches_identifier_key` ON `branches` (`identifier`);
CREATE TABLE `cancellation_notices` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `branch_id` integer NOT NULL,
  `order_id` integer NOT NULL,
  CONSTRAINT `cancellation_notices_orders_order` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `cancellationnotice_order_id` ON `cancellation_notices` (`order_id`);
CREATE INDEX `cancellationnotice_branch_id` ON `cancellation_notices` (`branch_id`);
CREATE TABLE `catalog_versions` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `version` integer NOT NULL DEFAULT (0)
);
CREATE TABLE `categories` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT (''),
  `is_enabled` bool NOT NULL DEFAULT (true),
  `schedule` json NOT NULL,
  `is_visible_when_unavailable` bool NOT NULL DEFAULT (false),
  `image_id` integer NULL,
  CONSTRAINT `categories_images_image` FOREIGN KEY (`image_id`) REFERENCES `images` (`id`) ON DELETE SET NULL
);
CREATE TABLE `coupons` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `code` text NOT NULL,
  `note` text NOT NULL DEFAULT (''),
  `is_enabled` bool NOT NULL DEFAULT (true),
  `type` text NOT NULL DEFAULT ('amount'),
  `amount` integer NULL,
  `percentage` text NULL,
  `minimum_order_value` integer NULL,
  `valid_from` text NULL,
  `valid_until` text NULL,
  `maximum_uses` integer NULL,
  `uses` integer NOT NULL DEFAULT (0)
);
CREATE UNIQUE INDEX `coupons_code_key` ON `coupons` (`code`);
CREATE TABLE `departments` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `departments_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE TABLE `devices` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `name` text NOT NULL DEFAULT (''),
  `type` text NOT NULL DEFAULT ('PRINT'),
  `protocol` text NOT NULL DEFAULT ('ESCPOS'),
  `address` text NOT NULL DEFAULT (''),
  `code_page` text NOT NULL DEFAULT ('CP858'),
  `line_width` integer NOT NULL DEFAULT (42),
  `print_on` text NOT NULL DEFAULT ('ARRIVAL'),
  `ticket_layout` text NOT NULL DEFAULT ('FULL'),
  `is_enabled` bool NOT NULL DEFAULT (true),
  `secret_hash` text NULL,
  `push_subscription` text NOT NULL DEFAULT (''),
  `last_seen_at` datetime NULL,
  `last_error` text NOT NULL DEFAULT (''),
  `failing_since` datetime NULL,
  `is_paper_low` bool NOT NULL DEFAULT (false),
  `branch_id` integer NOT NULL,
  CONSTRAINT `devices_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `devices_identifier_key` ON `devices` (`identifier`);
CREATE UNIQUE INDEX `devices_secret_hash_key` ON `devices` (`secret_hash`);
CREATE TABLE `device_deliveries` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `kind` text NOT NULL DEFAULT ('TICKET'),
  `subject` text NOT NULL DEFAULT (''),
  `state` text NOT NULL DEFAULT ('PENDING'),
  `attempts` integer NOT NULL DEFAULT (0),
  `error` text NOT NULL DEFAULT (''),
  `delivered_at` datetime NULL,
  `handovers` integer NOT NULL DEFAULT (0),
  `handed_over_at` datetime NULL,
  `digest` text NOT NULL DEFAULT (''),
  `ticket_number` integer NOT NULL DEFAULT (0),
  `device_id` integer NOT NULL,
  `order_id` integer NULL,
  CONSTRAINT `device_deliveries_devices_device` FOREIGN KEY (`device_id`) REFERENCES `devices` (`id`) ON DELETE CASCADE,
  CONSTRAINT `device_deliveries_orders_order` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE
);
CREATE INDEX `devicedelivery_device_id_state` ON `device_deliveries` (`device_id`, `state`);
CREATE INDEX `devicedelivery_order_id` ON `device_deliveries` (`order_id`);
CREATE INDEX `devicedelivery_created_at` ON `device_deliveries` (`created_at`);
CREATE TABLE `dining_tables` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `dining_tables_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `diningtable_branch_id_identifier` ON `dining_tables` (`branch_id`, `identifier`);
CREATE TABLE `divisions` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `name` text NOT NULL DEFAULT (''),
  `title` text NOT NULL DEFAULT (''),
  `description` text NOT NULL DEFAULT ('')
);
CREATE UNIQUE INDEX `divisions_identifier_key` ON `divisions` (`identifier`);
CREATE TABLE `donatees` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT ('')
);
CREATE TABLE `form_requests` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `email_key` integer NULL,
  `phone_key` integer NULL,
  `search` text NOT NULL DEFAULT (''),
  `subject` text NOT NULL,
  `first_name` text NOT NULL DEFAULT (''),
  `last_name` text NOT NULL DEFAULT (''),
  `phone` text NOT NULL DEFAULT (''),
  `email` text NOT NULL DEFAULT (''),
  `date` text NULL,
  `comment` text NOT NULL DEFAULT (''),
  `is_done` bool NOT NULL DEFAULT (false)
);
CREATE INDEX `formrequest_email_key` ON `form_requests` (`email_key`) WHERE email_key IS NOT NULL;
CREATE INDEX `formrequest_phone_key` ON `form_requests` (`phone_key`) WHERE phone_key IS NOT NULL;
CREATE TABLE `holiday_accounts` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `year` integer NOT NULL DEFAULT (0),
  `entitlement` text NOT NULL,
  `carry_over` text NULL,
  `user_id` integer NOT NULL,
  CONSTRAINT `holiday_accounts_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `holidayaccount_user_id_year` ON `holiday_accounts` (`user_id`, `year`);
CREATE TABLE `images` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL DEFAULT (''),
  `alt` text NOT NULL DEFAULT (''),
  `version` integer NOT NULL DEFAULT (1),
  `extension` text NOT NULL DEFAULT (''),
  `mime_type` text NOT NULL DEFAULT (''),
  `size` integer NOT NULL DEFAULT (0),
  `storage_key` text NOT NULL DEFAULT (''),
  `width` integer NOT NULL DEFAULT (0),
  `height` integer NOT NULL DEFAULT (0)
);
CREATE TABLE `image_templates` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `name` text NOT NULL DEFAULT (''),
  `width` integer NOT NULL DEFAULT (1920),
  `height` integer NOT NULL DEFAULT (1080),
  `background` text NOT NULL DEFAULT ('#FFFFFF'),
  `layers` json NOT NULL
);
CREATE UNIQUE INDEX `image_templates_identifier_key` ON `image_templates` (`identifier`);
CREATE TABLE `leave_requests` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `first_day` text NOT NULL,
  `last_day` text NOT NULL,
  `is_half_day` bool NOT NULL DEFAULT (false),
  `counted_days` json NOT NULL,
  `kind` text NOT NULL DEFAULT ('vacation'),
  `state` text NOT NULL DEFAULT ('requested'),
  `comment` text NOT NULL DEFAULT (''),
  `answer` text NOT NULL DEFAULT (''),
  `decided_by` text NOT NULL DEFAULT (''),
  `user_id` integer NOT NULL,
  CONSTRAINT `leave_requests_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE CASCADE
);
CREATE INDEX `leaverequest_user_id_first_day` ON `leave_requests` (`user_id`, `first_day`);
CREATE TABLE `log_entries` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `search` text NOT NULL DEFAULT (''),
  `type` text NOT NULL DEFAULT ('CREATED'),
  `message` text NOT NULL DEFAULT (''),
  `actor` text NOT NULL DEFAULT (''),
  `user_id` integer NULL,
  `entity` text NOT NULL DEFAULT (''),
  `entity_id` integer NULL,
  `changed_fields` json NOT NULL
);
CREATE INDEX `logentry_created_at` ON `log_entries` (`created_at`);
CREATE INDEX `logentry_entity_entity_id` ON `log_entries` (`entity`, `entity_id`);
CREATE TABLE `login_attempts` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `username` text NOT NULL DEFAULT ('')
);
CREATE INDEX `loginattempt_username_created_at` ON `login_attempts` (`username`, `created_at`);
CREATE TABLE `menus` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL DEFAULT (''),
  `available_from` datetime NULL,
  `catalog` json NOT NULL
);
CREATE TABLE `month_locks` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `month` text NOT NULL,
  `locked_by` text NOT NULL DEFAULT (''),
  `basis` json NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `month_locks_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `monthlock_branch_id_month` ON `month_locks` (`branch_id`, `month`);
CREATE TABLE `navigations` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `identifier` text NOT NULL,
  `items` json NOT NULL
);
CREATE UNIQUE INDEX `navigations_identifier_key` ON `navigations` (`identifier`);
CREATE TABLE `orders` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `email_key` integer NULL,
  `phone_key` integer NULL,
  `uid` text NOT NULL,
  `hash` text NOT NULL,
  `idempotency_key` text NULL,
  `request_digest` text NOT NULL DEFAULT (''),
  `search` text NOT NULL DEFAULT (''),
  `branch_snapshot` json NOT NULL,
  `state` text NOT NULL,
  `type` text NOT NULL,
  `is_quotation` bool NOT NULL DEFAULT (false),
  `offer_sent_at` datetime NULL,
  `fulfilment_day` text NOT NULL,
  `ticket_number` integer NOT NULL DEFAULT (0),
  `requested_appointment` datetime NULL,
  `appointment` datetime NULL,
  `counter_appointment` datetime NULL,
  `due_at` datetime NOT NULL,
  `customer` json NOT NULL,
  `comment` text NOT NULL DEFAULT (''),
  `table_identifier` text NULL,
  `delivery_area` json NULL,
  `donatee_id` integer NULL,
  `donatee_name` text NULL,
  `donation` integer NOT NULL DEFAULT (0),
  `coupon_id` integer NULL,
  `coupon` json NULL,
  `currency` text NOT NULL DEFAULT (''),
  `pricing` json NOT NULL,
  `total_gross` integer NOT NULL,
  `payment_method` text NOT NULL,
  `payment_redirect_url` text NULL,
  `paid_at` datetime NULL,
  `paid_online` integer NOT NULL DEFAULT (0),
  `refunded` integer NOT NULL DEFAULT (0),
  `refunded_excess` integer NOT NULL DEFAULT (0),
  `confirmed_at` datetime NULL,
  `ready_at` datetime NULL,
  `closed_at` datetime NULL,
  `missed_alert_at` datetime NULL,
  `erasure_requested_at` datetime NULL,
  `anonymized_at` datetime NULL,
  `rejection_message` text NULL,
  `questionnaire` json NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `orders_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE NO ACTION
);
CREATE UNIQUE INDEX `orders_uid_key` ON `orders` (`uid`);
CREATE UNIQUE INDEX `orders_idempotency_key_key` ON `orders` (`idempotency_key`);
CREATE INDEX `order_email_key` ON `orders` (`email_key`) WHERE email_key IS NOT NULL;
CREATE INDEX `order_phone_key` ON `orders` (`phone_key`) WHERE phone_key IS NOT NULL;
CREATE INDEX `order_closed_at` ON `orders` (`closed_at`) WHERE ((closed_at IS NOT NULL) AND (anonymized_at IS NULL));
CREATE INDEX `order_erasure_requested_at` ON `orders` (`erasure_requested_at`) WHERE erasure_requested_at IS NOT NULL;
CREATE UNIQUE INDEX `order_branch_id_fulfilment_day_ticket_number` ON `orders` (`branch_id`, `fulfilment_day`, `ticket_number`);
CREATE INDEX `order_state_branch_id` ON `orders` (`state`, `branch_id`);
CREATE INDEX `order_coupon_id` ON `orders` (`coupon_id`) WHERE coupon_id IS NOT NULL;
CREATE INDEX `order_fulfilment_day` ON `orders` (`fulfilment_day`);
CREATE INDEX `order_created_at` ON `orders` (`created_at`);
CREATE INDEX `order_branch_id_created_at` ON `orders` (`branch_id`, `created_at`);
CREATE INDEX `order_updated_at` ON `orders` (`updated_at`);
CREATE INDEX `order_due_at` ON `orders` (`due_at`);
CREATE INDEX `order_total_gross` ON `orders` (`total_gross`);
CREATE TABLE `order_events` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `type` text NOT NULL,
  `state` text NOT NULL,
  `actor` text NOT NULL DEFAULT (''),
  `detail` text NOT NULL DEFAULT (''),
  `order_id` integer NOT NULL,
  CONSTRAINT `order_events_orders_order` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE
);
CREATE INDEX `orderevent_order_id` ON `order_events` (`order_id`);
CREATE TABLE `order_items` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `position` integer NOT NULL DEFAULT (0),
  `product_id` integer NOT NULL,
  `category_id` integer NULL,
  `name` text NOT NULL DEFAULT (''),
  `amount` text NOT NULL,
  `unit` text NOT NULL,
  `parts` json NOT NULL,
  `components` json NOT NULL,
  `terms` json NOT NULL,
  `tax_weights` json NOT NULL,
  `unit_price` integer NULL,
  `gross` integer NULL,
  `calculation_model` text NOT NULL DEFAULT ('fixed'),
  `order_id` integer NOT NULL,
  CONSTRAINT `order_items_orders_items` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE
);
CREATE INDEX `orderitem_order_id` ON `order_items` (`order_id`);
CREATE TABLE `order_messages` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `event_id` integer NULL,
  `topic` text NOT NULL DEFAULT ('RECEIVED'),
  `channel` text NOT NULL DEFAULT ('EMAIL'),
  `state` text NOT NULL DEFAULT ('PENDING'),
  `error` text NOT NULL DEFAULT (''),
  `sent_at` datetime NULL,
  `order_id` integer NOT NULL,
  `delivery_id` integer NULL,
  CONSTRAINT `order_messages_orders_order` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE,
  CONSTRAINT `order_messages_device_deliveries_delivery` FOREIGN KEY (`delivery_id`) REFERENCES `device_deliveries` (`id`) ON DELETE CASCADE
);
CREATE INDEX `ordermessage_order_id` ON `order_messages` (`order_id`);
CREATE INDEX `ordermessage_delivery_id` ON `order_messages` (`delivery_id`);
CREATE INDEX `ordermessage_created_at` ON `order_messages` (`created_at`);
CREATE TABLE `payments` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `kind` text NOT NULL DEFAULT ('CHARGE'),
  `state` text NOT NULL DEFAULT ('PENDING'),
  `provider` text NOT NULL,
  `mode` text NOT NULL DEFAULT ('LIVE'),
  `amount` integer NOT NULL,
  `excess` integer NOT NULL DEFAULT (0),
  `currency` text NOT NULL DEFAULT (''),
  `reference` text NOT NULL,
  `provider_id` text NOT NULL DEFAULT (''),
  `capture_id` text NOT NULL DEFAULT (''),
  `actor` text NOT NULL DEFAULT (''),
  `reason` text NOT NULL DEFAULT (''),
  `failure` text NOT NULL DEFAULT (''),
  `sent_at` datetime NULL,
  `expires_at` datetime NULL,
  `check_at` datetime NULL,
  `alerted_at` datetime NULL,
  `order_id` integer NOT NULL,
  CONSTRAINT `payments_orders_order` FOREIGN KEY (`order_id`) REFERENCES `orders` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `payments_reference_key` ON `payments` (`reference`);
CREATE INDEX `payment_order_id` ON `payments` (`order_id`);
CREATE INDEX `payment_check_at` ON `payments` (`check_at`);
CREATE INDEX `payment_alerted_at` ON `payments` (`alerted_at`);
CREATE INDEX `payment_provider_id` ON `payments` (`provider_id`);
CREATE INDEX `payment_capture_id` ON `payments` (`capture_id`);
CREATE TABLE `products` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `uid` text NULL,
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT (''),
  `allergens` json NULL,
  `image_ids` json NOT NULL,
  `type` text NOT NULL DEFAULT ('normal'),
  `parts` json NOT NULL,
  `is_step_by_step` bool NOT NULL DEFAULT (false),
  `components` json NOT NULL,
  `price` integer NOT NULL,
  `branch_prices` json NOT NULL,
  `is_price_hidden` bool NOT NULL DEFAULT (false),
  `pricing_model` text NOT NULL DEFAULT ('fixed'),
  `calculation_model` text NOT NULL DEFAULT ('fixed'),
  `tax` text NOT NULL,
  `takeaway_tax` text NULL,
  `dine_in_tax` text NULL,
  `unit` text NOT NULL DEFAULT ('piece'),
  `minimum_quantity` text NULL,
  `maximum_quantity` text NULL,
  `quantity_step_size` text NULL,
  `alternative_units` json NOT NULL,
  `default_unit` text NULL,
  `default_quantity` text NULL,
  `net_content` text NULL,
  `net_content_unit` text NULL,
  `is_enabled` bool NOT NULL DEFAULT (true),
  `schedule` json NOT NULL,
  `is_visible_when_unavailable` bool NOT NULL DEFAULT (false),
  `is_lead_time_enabled` bool NOT NULL DEFAULT (false),
  `lead_time_type` text NOT NULL DEFAULT ('minutes'),
  `lead_time_value` integer NOT NULL DEFAULT (0),
  `category_id` integer NULL,
  CONSTRAINT `products_categories_category` FOREIGN KEY (`category_id`) REFERENCES `categories` (`id`) ON DELETE SET NULL
);
CREATE UNIQUE INDEX `products_uid_key` ON `products` (`uid`);
CREATE INDEX `product_category_id` ON `products` (`category_id`);
CREATE TABLE `projects` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT (''),
  `due_on` text NULL,
  `budget_hours` text NULL,
  `is_enabled` bool NOT NULL DEFAULT (true),
  `branch_id` integer NULL,
  CONSTRAINT `projects_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE TABLE `redirects` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `path` text NOT NULL DEFAULT (''),
  `site_id` integer NOT NULL,
  CONSTRAINT `redirects_sites_site` FOREIGN KEY (`site_id`) REFERENCES `sites` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `redirect_path` ON `redirects` (`path`);
CREATE TABLE `settings` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `shop_name` text NOT NULL DEFAULT ('Theke'),
  `business_name` text NOT NULL DEFAULT (''),
  `title` text NOT NULL DEFAULT (''),
  `description` text NOT NULL DEFAULT (''),
  `seo_title` text NOT NULL DEFAULT (''),
  `seo_description` text NOT NULL DEFAULT (''),
  `website` text NOT NULL DEFAULT (''),
  `currency` text NOT NULL DEFAULT ('EUR'),
  `terms_and_conditions` text NOT NULL DEFAULT (''),
  `terms_and_conditions_text` text NOT NULL DEFAULT (''),
  `privacy_policy` text NOT NULL DEFAULT (''),
  `privacy_policy_text` text NOT NULL DEFAULT (''),
  `imprint` text NOT NULL DEFAULT (''),
  `imprint_text` text NOT NULL DEFAULT (''),
  `allergens` text NOT NULL DEFAULT (''),
  `allergens_text` text NOT NULL DEFAULT (''),
  `disable_tickets` bool NOT NULL DEFAULT (false),
  `default_delivery_method` text NULL,
  `use_payment_obligation_label` bool NOT NULL DEFAULT (false),
  `missed_order_minutes` integer NOT NULL DEFAULT (10),
  `primary_color` text NOT NULL DEFAULT ('#60A531'),
  `secondary_color` text NOT NULL DEFAULT ('#CDD145'),
  `font` text NOT NULL DEFAULT ('Quicksand'),
  `font_url` text NOT NULL DEFAULT (''),
  `border_radius` text NOT NULL DEFAULT ('0.6rem'),
  `map_style` text NOT NULL DEFAULT ('dark'),
  `mapbox_access_token` text NOT NULL DEFAULT (''),
  `mapbox_zoom` real NOT NULL DEFAULT (19),
  `mapbox_pitch` real NOT NULL DEFAULT (55),
  `mapbox_bearing` real NOT NULL DEFAULT (-85),
  `label_compact_rows` integer NOT NULL DEFAULT (12),
  `label_compact_columns` integer NOT NULL DEFAULT (4),
  `label_detail_rows` integer NOT NULL DEFAULT (5),
  `label_detail_columns` integer NOT NULL DEFAULT (2),
  `pixel_id` text NOT NULL DEFAULT (''),
  `enable_plugin_pwa` bool NOT NULL DEFAULT (true),
  `enable_plugin_toolbar` bool NOT NULL DEFAULT (true),
  `enable_plugin_home_page` bool NOT NULL DEFAULT (false),
  `enable_plugin_search` bool NOT NULL DEFAULT (true),
  `enable_plugin_tags` bool NOT NULL DEFAULT (false),
  `enable_plugin_mapbox` bool NOT NULL DEFAULT (false),
  `enable_plugin_category_bar` bool NOT NULL DEFAULT (true),
  `enable_plugin_sms` bool NOT NULL DEFAULT (false),
  `enable_plugin_donations` bool NOT NULL DEFAULT (false),
  `enable_plugin_frontdesk` bool NOT NULL DEFAULT (true),
  `enable_plugin_order_reviews` bool NOT NULL DEFAULT (false),
  `enable_cash` bool NOT NULL DEFAULT (true),
  `enable_plugin_atm_card` bool NOT NULL DEFAULT (false),
  `enable_atm_card` bool NOT NULL DEFAULT (false),
  `enable_plugin_hydro_ag_voucher` bool NOT NULL DEFAULT (false),
  `enable_hydro_ag_voucher` bool NOT NULL DEFAULT (false),
  `enable_plugin_datatrans` bool NOT NULL DEFAULT (false),
  `enable_datatrans` bool NOT NULL DEFAULT (false),
  `enable_plugin_stripe` bool NOT NULL DEFAULT (false),
  `enable_stripe` bool NOT NULL DEFAULT (false),
  `enable_tips` bool NOT NULL DEFAULT (false),
  `tip_percentages` json NOT NULL,
  `is_payment_test_mode` bool NOT NULL DEFAULT (false),
  `datatrans_merchant_id` text NOT NULL DEFAULT (''),
  `datatrans_password` text NOT NULL DEFAULT (''),
  `datatrans_hmac_key` text NOT NULL DEFAULT (''),
  `stripe_secret_key` text NOT NULL DEFAULT (''),
  `stripe_webhook_secret` text NOT NULL DEFAULT (''),
  `smtp_host` text NOT NULL DEFAULT (''),
  `smtp_port` integer NOT NULL DEFAULT (587),
  `smtp_security` text NOT NULL DEFAULT ('STARTTLS'),
  `smtp_username` text NOT NULL DEFAULT (''),
  `smtp_password` text NOT NULL DEFAULT (''),
  `mail_from` text NOT NULL DEFAULT (''),
  `form_recipient` text NOT NULL DEFAULT (''),
  `sms_provider` text NOT NULL DEFAULT ('TWILIO'),
  `sms_sender` text NOT NULL DEFAULT (''),
  `twilio_account_sid` text NOT NULL DEFAULT (''),
  `twilio_auth_token` text NOT NULL DEFAULT (''),
  `seven_api_key` text NOT NULL DEFAULT (''),
  `allowed_origins` json NOT NULL,
  `allow_private_webhook_targets` bool NOT NULL DEFAULT (false),
  `order_retention_days` integer NULL,
  `form_request_retention_days` integer NULL,
  `application_retention_days` integer NULL,
  `message_retention_days` integer NULL,
  `log_retention_days` integer NULL,
  `analytics_retention_days` integer NULL,
  `vapid_public_key` text NOT NULL DEFAULT (''),
  `vapid_private_key` text NOT NULL DEFAULT (''),
  `visitor_salt` text NOT NULL DEFAULT (''),
  `logo_id` integer NULL,
  `favicon_id` integer NULL,
  `og_image_id` integer NULL,
  `header_block_id` integer NULL,
  `footer_block_id` integer NULL,
  `branch_intro_block_id` integer NULL,
  `thank_you_block_id` integer NULL,
  CONSTRAINT `settings_images_logo` FOREIGN KEY (`logo_id`) REFERENCES `images` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_images_favicon` FOREIGN KEY (`favicon_id`) REFERENCES `images` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_images_og_image` FOREIGN KEY (`og_image_id`) REFERENCES `images` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_blocks_header_block` FOREIGN KEY (`header_block_id`) REFERENCES `blocks` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_blocks_footer_block` FOREIGN KEY (`footer_block_id`) REFERENCES `blocks` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_blocks_branch_intro_block` FOREIGN KEY (`branch_intro_block_id`) REFERENCES `blocks` (`id`) ON DELETE SET NULL,
  CONSTRAINT `settings_blocks_thank_you_block` FOREIGN KEY (`thank_you_block_id`) REFERENCES `blocks` (`id`) ON DELETE SET NULL
);
CREATE TABLE `signage_devices` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `orientation` text NOT NULL DEFAULT ('LANDSCAPE'),
  `secret_hash` text NULL,
  `paired_at` datetime NULL,
  `last_seen_at` datetime NULL,
  `branch_id` integer NULL,
  `stream_id` integer NULL,
  CONSTRAINT `signage_devices_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE,
  CONSTRAINT `signage_devices_signage_streams_stream` FOREIGN KEY (`stream_id`) REFERENCES `signage_streams` (`id`) ON DELETE SET NULL
);
CREATE UNIQUE INDEX `signage_devices_secret_hash_key` ON `signage_devices` (`secret_hash`);
CREATE TABLE `signage_pairings` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `code` text NOT NULL,
  `secret_hash` text NOT NULL,
  `expires_at` datetime NOT NULL
);
CREATE UNIQUE INDEX `signage_pairings_code_key` ON `signage_pairings` (`code`);
CREATE UNIQUE INDEX `signage_pairings_secret_hash_key` ON `signage_pairings` (`secret_hash`);
CREATE TABLE `signage_segments` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `type` text NOT NULL DEFAULT ('TEXT'),
  `duration` integer NOT NULL DEFAULT (10),
  `title` text NOT NULL DEFAULT (''),
  `text` text NOT NULL DEFAULT (''),
  `look` text NOT NULL DEFAULT ('DARK'),
  `is_compact` bool NOT NULL DEFAULT (false),
  `fit` text NOT NULL DEFAULT ('cover'),
  `image_id` integer NULL,
  `video_id` integer NULL,
  `template_id` integer NULL,
  `product_id` integer NULL,
  `category_id` integer NULL,
  CONSTRAINT `signage_segments_images_image` FOREIGN KEY (`image_id`) REFERENCES `images` (`id`) ON DELETE SET NULL,
  CONSTRAINT `signage_segments_uploads_video` FOREIGN KEY (`video_id`) REFERENCES `uploads` (`id`) ON DELETE SET NULL,
  CONSTRAINT `signage_segments_image_templates_template` FOREIGN KEY (`template_id`) REFERENCES `image_templates` (`id`) ON DELETE SET NULL,
  CONSTRAINT `signage_segments_products_product` FOREIGN KEY (`product_id`) REFERENCES `products` (`id`) ON DELETE SET NULL,
  CONSTRAINT `signage_segments_categories_category` FOREIGN KEY (`category_id`) REFERENCES `categories` (`id`) ON DELETE SET NULL
);
CREATE TABLE `signage_streams` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `entries` json NOT NULL
);
CREATE TABLE `sites` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `title` text NOT NULL DEFAULT (''),
  `path` text NOT NULL DEFAULT (''),
  `type` text NOT NULL DEFAULT ('default'),
  `description` text NOT NULL DEFAULT (''),
  `content` json NOT NULL,
  `is_public` bool NOT NULL DEFAULT (false),
  `draft` json NULL
);
CREATE UNIQUE INDEX `site_path` ON `sites` (`path`);
CREATE TABLE `site_versions` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `page` json NOT NULL,
  `author` text NOT NULL DEFAULT (''),
  `site_id` integer NOT NULL,
  CONSTRAINT `site_versions_sites_site` FOREIGN KEY (`site_id`) REFERENCES `sites` (`id`) ON DELETE CASCADE
);
CREATE INDEX `siteversion_site_id` ON `site_versions` (`site_id`);
CREATE TABLE `sold_out_marks` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `part` text NOT NULL DEFAULT (''),
  `option` text NOT NULL DEFAULT (''),
  `ends_at` datetime NULL,
  `branch_id` integer NOT NULL,
  `product_id` integer NULL,
  CONSTRAINT `sold_out_marks_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE,
  CONSTRAINT `sold_out_marks_products_product` FOREIGN KEY (`product_id`) REFERENCES `products` (`id`) ON DELETE CASCADE
);
CREATE INDEX `soldoutmark_branch_id` ON `sold_out_marks` (`branch_id`);
CREATE INDEX `soldoutmark_product_id` ON `sold_out_marks` (`product_id`);
CREATE TABLE `tags` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `image_id` integer NULL,
  CONSTRAINT `tags_images_image` FOREIGN KEY (`image_id`) REFERENCES `images` (`id`) ON DELETE SET NULL
);
CREATE TABLE `tallies` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `measure` text NOT NULL DEFAULT (''),
  `day` text NOT NULL,
  `subject` text NOT NULL DEFAULT (''),
  `name` text NOT NULL DEFAULT (''),
  `count` integer NOT NULL DEFAULT (0),
  `gross` integer NOT NULL,
  `net` integer NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `tallies_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `tally_measure_day_branch_id_subject` ON `tallies` (`measure`, `day`, `branch_id`, `subject`);
CREATE TABLE `tasks` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `description` text NOT NULL DEFAULT (''),
  `status` text NOT NULL DEFAULT ('OPEN'),
  `due_on` text NULL,
  `assignee_id` integer NULL,
  `project_id` integer NULL,
  `branch_id` integer NULL,
  CONSTRAINT `tasks_users_assignee` FOREIGN KEY (`assignee_id`) REFERENCES `users` (`id`) ON DELETE SET NULL,
  CONSTRAINT `tasks_projects_project` FOREIGN KEY (`project_id`) REFERENCES `projects` (`id`) ON DELETE SET NULL,
  CONSTRAINT `tasks_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE INDEX `task_assignee_id_status` ON `tasks` (`assignee_id`, `status`);
CREATE INDEX `task_project_id` ON `tasks` (`project_id`);
CREATE TABLE `throttles` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `order_type` text NOT NULL,
  `extra_minutes` integer NULL,
  `ends_at` datetime NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `throttles_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `throttle_branch_id_order_type` ON `throttles` (`branch_id`, `order_type`);
CREATE TABLE `ticket_counters` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `day` text NOT NULL,
  `last_number` integer NOT NULL DEFAULT (0),
  `branch_id` integer NOT NULL,
  CONSTRAINT `ticket_counters_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `ticketcounter_branch_id_day` ON `ticket_counters` (`branch_id`, `day`);
CREATE TABLE `tokens` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `kind` text NOT NULL DEFAULT ('API'),
  `hash` text NOT NULL,
  `name` text NOT NULL DEFAULT (''),
  `scopes` json NOT NULL,
  `branch_limit` json NOT NULL,
  `requests_per_minute` integer NULL,
  `expires_at` datetime NULL,
  `last_used_at` datetime NULL,
  `user_id` integer NULL,
  `branch_id` integer NULL,
  CONSTRAINT `tokens_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE CASCADE,
  CONSTRAINT `tokens_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE UNIQUE INDEX `tokens_hash_key` ON `tokens` (`hash`);
CREATE INDEX `token_user_id` ON `tokens` (`user_id`);
CREATE TABLE `uploads` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL DEFAULT (''),
  `alt` text NOT NULL DEFAULT (''),
  `version` integer NOT NULL DEFAULT (1),
  `extension` text NOT NULL DEFAULT (''),
  `mime_type` text NOT NULL DEFAULT (''),
  `size` integer NOT NULL DEFAULT (0),
  `storage_key` text NOT NULL DEFAULT (''),
  `public_hash` text NOT NULL DEFAULT (''),
  `origin` text NOT NULL DEFAULT ('LIBRARY'),
  `order_id` integer NULL,
  `form_request_id` integer NULL
);
CREATE INDEX `upload_order_id` ON `uploads` (`order_id`);
CREATE INDEX `upload_form_request_id` ON `uploads` (`form_request_id`);
CREATE TABLE `users` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `username` text NOT NULL,
  `first_name` text NOT NULL DEFAULT (''),
  `last_name` text NOT NULL DEFAULT (''),
  `email` text NOT NULL DEFAULT (''),
  `phone` text NOT NULL DEFAULT (''),
  `roles` json NOT NULL,
  `is_enabled` bool NOT NULL DEFAULT (true),
  `expires_on` text NULL,
  `is_password_expired` bool NOT NULL DEFAULT (false),
  `password_hash` text NOT NULL DEFAULT (''),
  `failed_logins` integer NOT NULL DEFAULT (0),
  `last_login_at` datetime NULL,
  `personnel_number` text NOT NULL DEFAULT (''),
  `employed_from` text NULL,
  `weekly_hours` text NULL,
  `working_days` json NOT NULL
);
CREATE UNIQUE INDEX `users_username_key` ON `users` (`username`);
CREATE TABLE `webhooks` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `search` text NOT NULL DEFAULT (''),
  `name` text NOT NULL,
  `url` text NOT NULL,
  `events` json NOT NULL,
  `branch_ids` json NOT NULL,
  `is_enabled` bool NOT NULL DEFAULT (true),
  `signing_secret` text NOT NULL DEFAULT (''),
  `previous_secret` text NOT NULL DEFAULT (''),
  `previous_secret_expires_at` datetime NULL,
  `last_error` text NOT NULL DEFAULT (''),
  `failing_since` datetime NULL
);
CREATE TABLE `webhook_deliveries` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `message_key` text NOT NULL DEFAULT (''),
  `event` text NOT NULL,
  `payload` text NOT NULL DEFAULT (''),
  `state` text NOT NULL DEFAULT ('PENDING'),
  `attempts` integer NOT NULL DEFAULT (0),
  `last_attempt_at` datetime NULL,
  `next_attempt_at` datetime NULL,
  `response_status` integer NULL,
  `error` text NOT NULL DEFAULT (''),
  `webhook_id` integer NOT NULL,
  CONSTRAINT `webhook_deliveries_webhooks_webhook` FOREIGN KEY (`webhook_id`) REFERENCES `webhooks` (`id`) ON DELETE CASCADE
);
CREATE INDEX `webhookdelivery_webhook_id` ON `webhook_deliveries` (`webhook_id`);
CREATE INDEX `webhookdelivery_created_at` ON `webhook_deliveries` (`created_at`);
CREATE TABLE `working_activities` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `started_at` datetime NOT NULL,
  `ended_at` datetime NULL,
  `breaks` json NOT NULL,
  `paused_at` datetime NULL,
  `day` text NOT NULL,
  `worked_seconds` integer NOT NULL DEFAULT (0),
  `comment` text NOT NULL DEFAULT (''),
  `correction_reason` text NOT NULL DEFAULT (''),
  `user_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  `department_id` integer NULL,
  `project_id` integer NULL,
  `task_id` integer NULL,
  CONSTRAINT `working_activities_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE NO ACTION,
  CONSTRAINT `working_activities_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE NO ACTION,
  CONSTRAINT `working_activities_departments_department` FOREIGN KEY (`department_id`) REFERENCES `departments` (`id`) ON DELETE SET NULL,
  CONSTRAINT `working_activities_projects_project` FOREIGN KEY (`project_id`) REFERENCES `projects` (`id`) ON DELETE SET NULL,
  CONSTRAINT `working_activities_tasks_task` FOREIGN KEY (`task_id`) REFERENCES `tasks` (`id`) ON DELETE SET NULL
);
CREATE INDEX `workingactivity_user_id_started_at` ON `working_activities` (`user_id`, `started_at`);
CREATE INDEX `workingactivity_branch_id_started_at` ON `working_activities` (`branch_id`, `started_at`);
CREATE INDEX `workingactivity_day` ON `working_activities` (`day`);
CREATE INDEX `workingactivity_project_id` ON `working_activities` (`project_id`);
CREATE INDEX `workingactivity_task_id` ON `working_activities` (`task_id`);
CREATE UNIQUE INDEX `workingactivity_user_id` ON `working_activities` (`user_id`) WHERE ended_at IS NULL;
CREATE TABLE `working_corrections` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `activity_id` integer NOT NULL,
  `day` text NOT NULL,
  `before` json NULL,
  `after` json NULL,
  `reason` text NOT NULL DEFAULT (''),
  `actor` text NOT NULL DEFAULT (''),
  `user_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  CONSTRAINT `working_corrections_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE CASCADE,
  CONSTRAINT `working_corrections_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE INDEX `workingcorrection_activity_id` ON `working_corrections` (`activity_id`);
CREATE INDEX `workingcorrection_branch_id_day` ON `working_corrections` (`branch_id`, `day`);
CREATE INDEX `workingcorrection_user_id_day` ON `working_corrections` (`user_id`, `day`);
CREATE TABLE `working_schedules` (
  `id` integer NOT NULL PRIMARY KEY AUTOINCREMENT,
  `created_at` datetime NOT NULL,
  `updated_at` datetime NOT NULL,
  `revision` integer NOT NULL DEFAULT (1),
  `starts_at` datetime NOT NULL,
  `ends_at` datetime NOT NULL,
  `break_minutes` integer NOT NULL DEFAULT (0),
  `day` text NOT NULL,
  `planned_seconds` integer NOT NULL DEFAULT (0),
  `comment` text NOT NULL DEFAULT (''),
  `user_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  `department_id` integer NULL,
  CONSTRAINT `working_schedules_users_user` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE NO ACTION,
  CONSTRAINT `working_schedules_branches_branch` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE NO ACTION,
  CONSTRAINT `working_schedules_departments_department` FOREIGN KEY (`department_id`) REFERENCES `departments` (`id`) ON DELETE SET NULL
);
CREATE INDEX `workingschedule_user_id_starts_at` ON `working_schedules` (`user_id`, `starts_at`);
CREATE INDEX `workingschedule_branch_id_starts_at` ON `working_schedules` (`branch_id`, `starts_at`);
CREATE INDEX `workingschedule_day` ON `working_schedules` (`day`);
CREATE TABLE `branch_tags` (
  `branch_id` integer NOT NULL,
  `tag_id` integer NOT NULL,
  PRIMARY KEY (`branch_id`, `tag_id`),
  CONSTRAINT `branch_tags_branch_id` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE,
  CONSTRAINT `branch_tags_tag_id` FOREIGN KEY (`tag_id`) REFERENCES `tags` (`id`) ON DELETE CASCADE
);
CREATE TABLE `coupon_branches` (
  `coupon_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  PRIMARY KEY (`coupon_id`, `branch_id`),
  CONSTRAINT `coupon_branches_coupon_id` FOREIGN KEY (`coupon_id`) REFERENCES `coupons` (`id`) ON DELETE CASCADE,
  CONSTRAINT `coupon_branches_branch_id` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE TABLE `department_categories` (
  `department_id` integer NOT NULL,
  `category_id` integer NOT NULL,
  PRIMARY KEY (`department_id`, `category_id`),
  CONSTRAINT `department_categories_department_id` FOREIGN KEY (`department_id`) REFERENCES `departments` (`id`) ON DELETE CASCADE,
  CONSTRAINT `department_categories_category_id` FOREIGN KEY (`category_id`) REFERENCES `categories` (`id`) ON DELETE CASCADE
);
CREATE TABLE `device_departments` (
  `device_id` integer NOT NULL,
  `department_id` integer NOT NULL,
  PRIMARY KEY (`device_id`, `department_id`),
  CONSTRAINT `device_departments_device_id` FOREIGN KEY (`device_id`) REFERENCES `devices` (`id`) ON DELETE CASCADE,
  CONSTRAINT `device_departments_department_id` FOREIGN KEY (`department_id`) REFERENCES `departments` (`id`) ON DELETE CASCADE
);
CREATE TABLE `menu_branches` (
  `menu_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  PRIMARY KEY (`menu_id`, `branch_id`),
  CONSTRAINT `menu_branches_menu_id` FOREIGN KEY (`menu_id`) REFERENCES `menus` (`id`) ON DELETE CASCADE,
  CONSTRAINT `menu_branches_branch_id` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
CREATE TABLE `user_branches` (
  `user_id` integer NOT NULL,
  `branch_id` integer NOT NULL,
  PRIMARY KEY (`user_id`, `branch_id`),
  CONSTRAINT `user_branches_user_id` FOREIGN KEY (`user_id`) REFERENCES `users` (`id`) ON DELETE CASCADE,
  CONSTRAINT `user_branches_branch_id` FOREIGN KEY (`branch_id`) REFERENCES `branches` (`id`) ON DELETE CASCADE
);
