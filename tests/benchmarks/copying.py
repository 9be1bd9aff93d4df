"""Grows a database far faster than playing could."""


def copy_rows(database, table, changes, copies, where="true"):
    """`changes` has the SQL for a column of copy number n, or None to let the database choose."""
    names = [column[0] for column in database.execute(f"SELECT * FROM {table} LIMIT 0").description]
    values = {f'"{name}"': value for name in names if (value := changes.get(name, f'"{name}"'))}
    database.execute(
        f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
        f"INSERT INTO {table} ({', '.join(values)}) "
        f"SELECT {', '.join(values.values())} FROM copies CROSS JOIN {table} WHERE {where}"
    )
