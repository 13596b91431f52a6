-- The tables that the original tool's scenarios expect.

CREATE TABLE users (
    id          serial PRIMARY KEY,
    user_id     varchar(100) NOT NULL UNIQUE,
    first_name  varchar(100) NOT NULL,
    last_name   varchar(100) NOT NULL,
    email       varchar(255) NOT NULL,
    department  varchar(100),
    job_title   varchar(100),
    employee_id varchar(50),
    phone       varchar(50),
    city        varchar(100),
    country     varchar(100),
    start_date  date,
    active      boolean DEFAULT true,
    created_at  timestamp DEFAULT now(),
    updated_at  timestamp DEFAULT now()
);

CREATE FUNCTION note_update() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.updated_at = now(); RETURN NEW; END';
CREATE TRIGGER note_update BEFORE UPDATE ON users FOR EACH ROW EXECUTE FUNCTION note_update();

CREATE TABLE user_access (
    id           serial PRIMARY KEY,
    user_id      varchar(100) NOT NULL REFERENCES users (user_id) ON DELETE CASCADE,
    system_name  varchar(100) NOT NULL,
    access_level varchar(50) NOT NULL,
    granted_date timestamp DEFAULT now(),
    revoked_date timestamp,
    granted_by   varchar(100) DEFAULT 'SYSTEM',
    UNIQUE (user_id, system_name)
);

CREATE TABLE audit_log (
    id           serial PRIMARY KEY,
    user_id      varchar(100),
    action       varchar(50) NOT NULL,
    entity_type  varchar(50) NOT NULL,
    entity_id    varchar(100),
    details      text,
    performed_by varchar(100) DEFAULT 'SYSTEM',
    performed_at timestamp DEFAULT now()
);

CREATE TABLE sap_users (username varchar(50), status varchar(20));

-- Bystanders: no scenario may touch these rows.
INSERT INTO users (user_id, first_name, last_name, email) VALUES ('sample.user', 'Sample', 'User', 'sample@example.com');
INSERT INTO user_access (user_id, system_name, access_level) VALUES ('sample.user', 'Mail', 'USER');
INSERT INTO audit_log (user_id, action, entity_type) VALUES ('sample.user', 'CREATE', 'USER');
