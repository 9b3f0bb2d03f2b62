/** The format of the files in domain/content/sections. Go reads the same files. */

interface BaseField {
  /** The key of its value. */
  name: string;
  label: string;
  description?: string;
  placeholder?: string;
  required?: boolean;
  /** Characters of a text, entries of a list, or the value of a number. */
  min?: number;
  max?: number;
}

export interface TextField extends BaseField {
  type: 'text' | 'textarea' | 'wysiwyg' | 'markdown' | 'email';
  default?: string;
  rows?: number;
  format?: 'link' | 'anchor';
}

export interface NumberField extends BaseField {
  type: 'number';
  default?: number;
  /** None by default. */
  decimals?: number;
}

/** As the shop's clocks show it, without a zone: `2027-05-01T18:30`, `18:30` or `2027-05-01`. */
export interface DateField extends BaseField {
  type: 'date';
  mode: 'dateTime' | 'time' | 'date';
  default?: string;
}

export interface MediaField extends BaseField {
  type: 'image' | 'images' | 'file' | 'files';
}

export interface BooleanField extends BaseField {
  type: 'boolean';
  default?: boolean;
}

export interface SelectField extends BaseField {
  type: 'select';
  options: { value: string; label: string }[];
  default?: string;
}

/** A group is one object of its fields, a collection a list of such objects. */
export interface NestedField extends BaseField {
  type: 'group' | 'collection';
  fields: Field[];
  /** What one entry of a collection is called. */
  itemLabel?: string;
}

export interface ReferenceField extends BaseField {
  type: 'reference';
  target: 'block' | 'site' | 'category' | 'product';
  multiple?: boolean;
}

export type Field =
  | TextField
  | NumberField
  | DateField
  | MediaField
  | BooleanField
  | SelectField
  | NestedField
  | ReferenceField;

/** Where sections stand: on a page of one of the three types, or in a block. */
export type Place = 'default' | 'custom_home' | 'custom_site' | 'block';

export interface SectionDefinition {
  type: string;
  label: string;
  description: string;
  /** Sorts the editor's picker. */
  position: number;
  allowedIn: Place[];
  /** A wireframe in letters; see SectionSketch. */
  sketch: string[];
  /** Describes the section's value: a group of its fields, or the only field of a bare section. */
  value: Field;
}
