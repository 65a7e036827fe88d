import type { Page, PageQuery } from '@toolwarden/contracts';
import type { EntityManager, EntitySchema, FindOptionsWhere } from 'typeorm';

export async function pageOf<Row extends { position?: string }>(
  manager: EntityManager,
  table: EntitySchema<Row>,
  where: FindOptionsWhere<Row>,
  { limit, cursor }: PageQuery,
  order: 'ASC' | 'DESC' = 'ASC',
): Promise<Page<Row>> {
  const query = manager.createQueryBuilder(table, 'row').addSelect('row.position').where(where);
  if (cursor) query.andWhere(`row.position ${order === 'ASC' ? '>' : '<'} :cursor`, { cursor });
  const rows = await query
    .orderBy('row.position', order)
    .limit(limit + 1)
    .getMany();

  const items = rows.slice(0, limit);
  const next_cursor = rows.length > limit ? (items.at(-1)?.position ?? null) : null;
  for (const item of items) delete item.position;
  return { items, next_cursor };
}
