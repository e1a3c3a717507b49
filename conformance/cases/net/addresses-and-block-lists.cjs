const net = require('node:net');

for (const text of ['1.2.3.4', '01.2.3.4', '1.2.3', '::', '::ffff:1.2.3.4', 'fe80::1%eth0', 'fe80::1%a@b', '1::2::3', '', null]) {
  console.log(text, net.isIP(text), net.isIPv4(text), net.isIPv6(text));
}
console.log(new net.SocketAddress({ address: '0:0::0:1', family: 'IPv6', port: 80 }));
console.log(['1.2.3.4:8', '[::1]:9', 'name:1'].map((text) => net.SocketAddress.parse(text)?.toJSON()));

const list = new net.BlockList();
list.addAddress('1.1.1.1');
list.addRange('10.0.0.1', '10.0.0.10');
list.addSubnet('8592:757c:efae:4e45::', 64, 'ipv6');
list.addSubnet('192.168.0.0', 16);
console.log(list.rules);
for (const ip of ['1.1.1.1', '1.1.1.2', '10.0.0.10', '10.0.0.11', '192.168.9.9', '::ffff:10.0.0.2', '8592:757c:efae:4e45::f', '::1']) {
  console.log(ip, list.check(ip, `ipv${net.isIP(ip)}`));
}
