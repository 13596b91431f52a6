idm.test.demo-lab: true
