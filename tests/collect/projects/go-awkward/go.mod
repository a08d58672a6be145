module example.test/sides

go 1.19
