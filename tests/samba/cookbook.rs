use crate::workspace;

/// The demo lab runs the cookbook's whole scenarios, but could not tell whether a controller takes these steps.
#[test]
#[ignore = "needs root, for Samba"]
fn the_steps_for_active_directory_pass() {
    let samba = idmtest_test_lab::Samba::shared();
    let unit = samba.add_unit("cookbook");
    let containers = ["Staff", "Groups", "Leavers"]
        .map(|name| format!("dn: OU={name},{unit}\nobjectClass: organizationalUnit\n\n"));
    samba.modify(&format!("{}dn: CN=Sales,OU=Groups,{unit}\nobjectClass: group\n", containers.concat()));
    let (_, section) = include_str!("../../docs/cookbook.md").split_once("### Active Directory").unwrap();
    let steps = section.split("```").nth(1).unwrap().trim_start_matches("yaml");
    workspace()
        .settings(samba.settings_at("directories.corp", &unit))
        .scenario(
            "a.yaml",
            format!("name: A\nfixtures: {{ user: {{ generate: random-user }} }}\nsteps:{steps}"),
        )
        .run()
        .assert_passed();
    assert_eq!(samba.search(&format!("OU=Leavers,{unit}"), "(objectClass=user)").len(), 1);
}
