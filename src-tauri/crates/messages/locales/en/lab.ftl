## Lab
