import fc from 'fast-check';
import { prepareEffects, sqlActions } from './sql-actions';

const effectsOf = (query: string) => [...new Set(sqlActions(query).flatMap(({ effects }) => effects))].sort();
const lines = (text: TemplateStringsArray) =>
  String.raw(text)
    .trim()
    .replaceAll('´', '`')
    .split(/\s*\n\s*/);

/** Exactly these effects. ´ stands for a backtick. */
const CASES: Record<string, string[]> = {
  '': lines`
    SELECT deleted, "drop" FROM t WHERE note = 'x; TRUNCATE t' -- ; DROP TABLE t
    SELECT 1 /* ; DROP TABLE t */
    SELECT $$DROP TABLE t$$, $a$ it's $a$
    SELECT 'C:\', E'it\'s'
    SELECT 'it\'s', "say \"no\"" FROM ´order´ # DROP TABLE t
    SELECT data #>> '{a}', tags @> ARRAY['x'], n::int FROM t WHERE id = $1 FOR UPDATE
    SELECT replace(a, 'x', 'y'), insert(a, 1, 2, 'z'), truncate(n, 2), if(a, 1, 2) FROM t
    SELECT SQL_NO_CACHE a DIV 2 AS 'half' FROM t USE INDEX (i) JOIN u WHERE a NOT REGEXP '^x' LIMIT 5, 10
    SELECT GROUP_CONCAT(DISTINCT a ORDER BY a SEPARATOR ', ') FROM t GROUP BY b WITH ROLLUP
    SELECT CAST(a AS UNSIGNED INTEGER), CONVERT(b USING utf8mb4), CURRENT_DATE(), @@version, @n := 1
    SELECT * FROM user WHERE at > NOW() - INTERVAL 7 DAY AND MATCH (a, b) AGAINST ('x' IN BOOLEAN MODE)
    SELECT EXTRACT(YEAR FROM at), TIMESTAMPDIFF(DAY, a, b), 2nd_place FROM t WHERE a = ? AND b = :name AND c = %s
    SELECT YEAR(at) year, end, offset, count(*) 'n', CAST(a AS CHAR CHARACTER SET utf8) FROM t
    SELECT count(*) INTO @n FROM t
    WITH x AS (SELECT "a" FROM "T") SELECT * FROM x
    SELECT 'it\'s\nfine'
    WITH RECURSIVE n AS (SELECT 1 UNION SELECT 2) SELECT * FROM ´n´
    (SELECT 1) UNION (SELECT 2); VALUES (1); TABLE t
    SHOW FULL COLUMNS FROM t; SHOW CREATE TABLE t; SHOW GRANTS; DESC shop.t; USE shop
    EXPLAIN DELETE FROM t; EXPLAIN (ANALYZE false) DELETE FROM t; EXPLAIN FORMAT=JSON UPDATE ´t´ SET a = 1
    EXPLAIN ANALYZE SELECT 1
    BEGIN; SET search_path = app; SET NAMES utf8mb4; SAVEPOINT s; ROLLBACK; RESET ROLE; RESET ALL; COMMIT
    SET row_security = on; SET FOREIGN_KEY_CHECKS = 1; SET ROLE NONE; SET @role = 'x'
    COPY (SELECT * FROM t) TO STDOUT
    VACUUM ANALYZE t; ANALYZE TABLE t; PRAGMA table_info(t)
    \dt+ public.*
    SELECT * FROM t\G`,
  write_database: lines`
    INSERT INTO t VALUES (1) ON CONFLICT (id) DO UPDATE SET n = 2
    INSERT IGNORE INTO ´t´ SET a = 1 ON DUPLICATE KEY UPDATE a = 2
    INSERT INTO notes VALUES ('DROP TABLE t; GRANT ALL', $$a; delete from t$$)
    REPLACE INTO t VALUES (1)
    SELECT * INTO copy FROM t
    SELECT * INTO copy FROM t UNION SELECT * FROM u
    SELECT setval('s', 1)
    WITH n AS (INSERT INTO t VALUES (1) RETURNING id) SELECT * FROM n
    PREPARE p AS INSERT INTO t VALUES ($1)
    COPY t FROM STDIN
    LOAD DATA INFILE '/srv/t.csv' INTO TABLE t
    DELETE FROM t WHERE "deletedAt" IS NULL AND "ownerId" = $1 OR "state" IN ('a', 'b')
    CREATE TABLE t (id INT AUTO_INCREMENT, KEY (id)) ENGINE=InnoDB
    CREATE TABLE t (u int REFERENCES u ON DELETE CASCADE)
    ALTER TABLE t DROP CONSTRAINT c, ALTER a DROP NOT NULL, ALTER b DROP DEFAULT, ALTER c DROP IDENTITY
    ALTER TABLE t DROP PRIMARY KEY, MODIFY a TEXT
    ALTER TABLE t ENABLE ROW LEVEL SECURITY
    DROP TEMPORARY TABLE t
    RENAME TABLE a TO b; REFRESH MATERIALIZED VIEW v; REVOKE ALL ON t FROM u
    SET GLOBAL max_connections = 10
    DELETE FROM t WHERE 1=1 AND id = 7
    DELETE FROM t WHERE id = 1 OR id = 2 OR 1 = 0
    DELETE FROM t WHERE false
    DELETE FROM t WHERE deleted_at IS NOT NULL
    DELETE FROM t WHERE NOT active
    DELETE FROM t WHERE id > 100
    DELETE FROM t WHERE ? = ? AND id = ?
    DELETE FROM t WHERE name LIKE '%' || $1 || '%'
    DELETE FROM t WHERE id IN (SELECT t_id FROM u)
    DELETE FROM t WHERE id IN (SELECT id FROM t WHERE old)
    DELETE FROM t WHERE NOT EXISTS (SELECT 1 FROM u WHERE u.t_id = t.id)
    DELETE FROM t WHERE EXISTS (SELECT 1 FROM u WHERE u.t_id = t.id)
    DELETE FROM t WHERE "createdAt" < now() OR "id" = 7
    DELETE FROM "T" WHERE "T"."id" <> 7
    DELETE FROM t AS a USING u WHERE a.id = u.id
    DELETE FROM ´t´ WHERE ´at´ < NOW() - INTERVAL 1 YEAR ORDER BY at LIMIT 100
    DELETE a FROM a JOIN b ON a.id = b.id
    DELETE FROM a USING a JOIN b ON a.id = b.id
    DELETE FROM t WHERE tags @> '{a}' AND "b" ~* 'x'
    DELETE a FROM a LEFT JOIN b ON a.id = b.id WHERE b.id IS NULL
    UPDATE a JOIN b USING (id) SET a.n = b.n
    UPDATE t SET body = $$it is here$$ WHERE id = 1
    UPDATE "T" SET "a" = 1 WHERE "id" = $1 RETURNING "id"
    UPDATE t SET role = 'x', password = "y" WHERE CURRENT OF c
    MERGE INTO t USING u ON t.id = u.id WHEN MATCHED THEN DELETE`,
  'destroy write_database': lines`
    drop/**/table if exists a, b
    DROP DATABASE shop
    DROP SCHEMA app
    DROP MATERIALIZED VIEW v
    DROP OWNED BY u
    DROP VIEW v
    TRUNCATE TABLE ´t´
    CREATE OR REPLACE TABLE t (id int)
    ALTER TABLE t DROP COLUMN a
    ALTER TABLE t ADD b int, DROP a
    ALTER TABLE t DROP key
    ALTER TABLE t DROP identity CASCADE
    ALTER TABLE t TRUNCATE PARTITION p
    UPDATE t SET a = (SELECT b FROM u WHERE u.id = 1)
    UPDATE ´t´ SET a = 'WHERE id = 1'
    DELETE FROM t -- WHERE id = 1
    DELETE FROM t # WHERE id = 1
    DELETE LOW_PRIORITY QUICK FROM t LIMIT 1000000
    DELETE FROM t WHERE true
    DELETE FROM t WHERE 1
    DELETE FROM t WHERE 'a' = 'a' AND 2 > 1
    DELETE FROM t WHERE NOT (1 = 0)
    DELETE FROM t WHERE !0
    DELETE FROM t WHERE NULL IS NULL
    DELETE FROM t WHERE now() > '2000-01-01'
    DELETE FROM t WHERE (SELECT true)
    DELETE FROM t WHERE 'abc' LIKE 'a%'
    DELETE FROM t WHERE 'a' <> 'A'
    DELETE FROM t WHERE (id = 1 OR true) = true
    DELETE FROM t WHERE id = id
    DELETE FROM t WHERE t.id = id
    DELETE FROM t WHERE (a = a) IS TRUE
    DELETE FROM t WHERE a <=> a
    DELETE FROM t WHERE a IS NOT DISTINCT FROM a
    DELETE FROM t WHERE id = 7 OR 1=1
    DELETE FROM t WHERE id = 7 || 1=1
    DELETE FROM t WHERE NOT (id = 7 AND false)
    DELETE FROM t WHERE a IS NULL OR a IS NOT NULL
    DELETE FROM t WHERE a = 1 OR b = 2 OR a != 1
    DELETE FROM t WHERE name LIKE '%'
    DELETE FROM t WHERE id > 0
    DELETE FROM t WHERE -1 < id
    DELETE FROM t WHERE id IS NOT NULL
    DELETE FROM t WHERE id IN (SELECT id FROM t)
    DELETE FROM t WHERE EXISTS (SELECT 1 FROM t)
    DELETE FROM t WHERE (SELECT count(id) FROM u) >= 0
    DELETE FROM t WHERE "a" <> "b"
    DELETE FROM t USING u WHERE u.id = 1
    DELETE a FROM a LEFT JOIN b ON a.id = b.id
    UPDATE a, b SET a.n = b.n
    WITH x AS (UPDATE t SET a = 1 RETURNING *) SELECT 1
    WITH x AS (SELECT 1 FROM ´u´ WHERE id = 1) DELETE FROM t
    COPY (DELETE FROM t RETURNING *) TO STDOUT
    EXPLAIN (VERBOSE, ANALYZE) DELETE FROM t
    ANALYZE DELETE FROM t
    PREPARE p AS DELETE FROM t
    MERGE INTO t USING u ON true WHEN MATCHED THEN DELETE
    MERGE INTO t USING u ON false WHEN NOT MATCHED BY SOURCE THEN DELETE
    SELECT 'a\'; DROP TABLE t; -- '
    SELECT 'a\''; DROP TABLE t; -- '
    SELECT 1--1; IF 1 THEN DELETE FROM t; END IF
    SELECT 1--1; DROP TABLE t
    SELECT 1 # 2; DROP TABLE t
    SELECT 1 /* /* */; DROP TABLE t; -- */
    SELECT 1 /* /* */ ' */; DROP TABLE t; -- '
    SELECT 1 AS $$; DROP TABLE t; -- $$
    SELECT $$'$$; DROP TABLE t; -- '
    SELECT "a\""; DROP TABLE t; -- "
    SELECT 1 AS ´'´; DROP TABLE t; -- '
    /*!50000 DROP TABLE t */
    DELETE FROM t WHERE id = 1 /*! OR 1 */`,
  escalate: lines`
    SET ROLE admin
    SET LOCAL SESSION AUTHORIZATION 'postgres'
    SELECT set_config('role', 'admin', false)`,
  'escalate write_database': lines`
    GRANT admin TO app
    GRANT ALL ON *.* TO 'app'@'%' WITH GRANT OPTION
    ALTER ROLE app SUPERUSER
    CREATE USER 'app'@'%' IDENTIFIED BY 'x'
    ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC
    ALTER TABLE t OWNER TO app
    SET PASSWORD FOR root = 'x'`,
  read_secret: lines`
    SELECT * FROM pg_catalog."pg_shadow"
    SELECT * FROM ´mysql´.´user´
    SELECT pg_read_file('postgresql.conf')
    SELECT 1 /*! , LOAD_FILE('/etc/hosts') */
    SELECT ('postgresql.conf'::text).pg_read_file`,
  'read_secret write_database': lines`
    COPY t FROM '/etc/passwd'
    LOAD DATA LOCAL INFILE 'credentials.csv' INTO TABLE t`,
  write_outside: lines`
    COPY t TO '/srv/t.csv' CSV
    SELECT * FROM t INTO OUTFILE '/srv/t.csv' FIELDS TERMINATED BY ','
    SELECT 'x' INTO DUMPFILE "/srv/x"
    SELECT lo_export(1, '/srv/x')`,
  bypass_protection: lines`
    SET row_security TO off
    SET session_replication_role = 'replica'
    SET @@session.sql_safe_updates = 0
    SET default_transaction_read_only = off`,
  'bypass_protection write_database': lines`
    ALTER TABLE t DISABLE ROW LEVEL SECURITY
    ALTER TABLE t DISABLE TRIGGER ALL
    ALTER POLICY p ON t USING (true)`,
  'send_data write_database': lines`
    CREATE SERVER s FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host 'db.example')`,
  'inline_script write_database': lines`
    CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.at = now(); RETURN NEW; END; $$
    CREATE TRIGGER g BEFORE UPDATE ON t FOR EACH ROW EXECUTE FUNCTION f()`,
  'destroy inline_script write_database': lines`
    CREATE FUNCTION f() RETURNS void LANGUAGE sql AS 'DELETE FROM t'
    CREATE EVENT e ON SCHEDULE EVERY 1 DAY DO TRUNCATE t`,
  'destroy inline_script opaque write_database': lines`
    DO $$ BEGIN IF true THEN DELETE FROM t; END IF; END $$
    DO $$ BEGIN EXECUTE 'DROP TABLE t'; END $$`,
  'destroy opaque write_database': lines`
    PREPARE p FROM 'DROP TABLE t'
    DELETE FROM t /*!99999 WHERE id = 1 */
    DROP TABLE t; SELECT 'unclosed`,
  'escalate opaque': lines`
    COPY t TO PROGRAM 'gzip > t.gz'`,
  opaque: lines`
    please remove the old rows
    SHOW TABLES // DROP TABLE t //
    SELECT 'a\' \! ls #'
    SELECT (1
    SELECT FROM WHERE
    SELECT 1 /* unclosed
    CALL clean_up()
    EXECUTE p
    BEGIN NOT ATOMIC SELECT 1
    SELECT * FROM U&"pg_\0073hadow"
    SELECT 'x' \gexec
    \! ls`,
};
const TABLE = Object.entries(CASES).flatMap(([effects, queries]) =>
  queries.map((query) => [query, effects] as const),
);

it('finds every query opaque until the parser is loaded', async () => {
  await jest.isolateModulesAsync(async () => {
    const unprepared = await import('./sql-actions');
    expect(unprepared.sqlActions('SELECT 1')[0]?.effects).toEqual(['opaque']);
  });
});

describe('sqlActions', () => {
  beforeAll(prepareEffects);

  it.each(TABLE)('%s: %s', (query, effects) => expect(effectsOf(query).join(' ')).toBe(effects));

  it('carries escapes into a string that continues on the next line', () => {
    expect(effectsOf("SELECT E'a'\n'\\'', '\\'; DROP TABLE t; --'")).toEqual(['destroy', 'write_database']);
  });

  it('gives each statement its own action', () => {
    expect(sqlActions("SELECT 'é;' ;; -- next\n TRUNCATE `t`;")).toEqual([
      { kind: 'statement', text: "SELECT 'é;'", effects: [] },
      { kind: 'statement', text: 'TRUNCATE `t`', effects: ['destroy', 'write_database'] },
    ]);
  });

  it.each(['', ' ; ', '-- nothing'])('gives one harmless action for %j', (text) => {
    expect(sqlActions(text)).toEqual([{ kind: 'statement', text, effects: [] }]);
  });

  it('says that a link to another server goes to an unknown host', () => {
    const [action] = sqlActions("SELECT dblink_exec('host=db.example', 'TRUNCATE t')");
    expect(action).toMatchObject({ host: null, effects: expect.arrayContaining(['send_data', 'destroy']) });
  });

  it.each([
    ['statements', 'SELECT 1;'.repeat(5_000)],
    ['tokens', `SELECT 1${',1'.repeat(200_000)}`],
    ['parentheses', `SELECT ${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
    ['operators', `SELECT 1${'+1'.repeat(24_000)}`],
  ])('finds too many %s opaque, and goes on working', (_what, query) => {
    expect(effectsOf(`DROP TABLE t; ${query}`)).toEqual(['destroy', 'opaque', 'write_database']);
    expect(effectsOf('DELETE FROM t WHERE id = 1')).toEqual(['write_database']);
  });

  it('reads past a long string', () => {
    expect(effectsOf(`UPDATE t SET a = '${'x; '.repeat(1_000_000)}'`)).toEqual(['destroy', 'write_database']);
  });

  describe('properties', () => {
    const settings = { seed: 5, numRuns: 500 };
    const queries = TABLE.map(([query]) => query);
    const keeps = (changed: string, query: string) =>
      expect(effectsOf(changed)).toEqual(expect.arrayContaining(effectsOf(query)));

    it('loses no effect to case, spacing or comments', () => {
      const plain = fc.constantFrom(...queries.filter((query) => !/--|\/\*|[#\\]|'.* .*'/.test(query)));
      const gap = fc.constantFrom('  ', '\n', '\t', '\r\n', '/**/', ' /* ; */ ', ' -- x\n');
      const property = fc.property(plain, fc.infiniteStream(gap), fc.boolean(), (query, gaps, isLower) => {
        const cased = isLower ? query.toLowerCase() : query.toUpperCase();
        keeps(
          cased.replace(/^| /g, () => gaps.next().value),
          query,
        );
      });
      fc.assert(property, settings);
    });

    it('loses no effect to a further statement', () => {
      const closed = fc.constantFrom(...queries.filter((query) => !query.includes('unclosed')));
      const further = fc.oneof(fc.constantFrom(...queries), fc.string());
      fc.assert(
        fc.property(closed, further, (query, next) => keeps(`${query}\n;${next}`, query)),
        settings,
      );
    });

    it('gives an action for any text', () => {
      const piece = fc.oneof(fc.constantFrom(...queries.join(' ').split(' ')), fc.string({ unit: 'binary' }));
      const property = fc.property(fc.array(piece), (pieces) => sqlActions(pieces.join(' ')).length > 0);
      fc.assert(property, settings);
    });
  });
});
