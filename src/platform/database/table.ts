import { Column, Entity, type ColumnType } from 'typeorm';

/** Every class marked with `@Table`. Filled as the features are imported, before the database opens. */
export const tables: (new () => object)[] = [];

/** An entity. Its properties are named as its columns, so it also types the rows of tagged SQL. */
export function Table(name: string): (target: new () => object) => void {
  return (target) => {
    Entity(name)(target);
    tables.push(target);
  };
}

/** A column of the `sealed` domain, by which key rotation finds every encrypted value. */
export function SealedColumn(options: { nullable?: boolean } = {}): PropertyDecorator {
  return Column('bytea', options);
}

export function NullableColumn(type: ColumnType): PropertyDecorator {
  return Column({ type, nullable: true });
}
